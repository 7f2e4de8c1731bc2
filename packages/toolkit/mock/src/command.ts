// Every run of a command builds this, so it loads no sandbox.
import { once } from "node:events";
import {
  buildCommand,
  type Command,
  type CommandContext,
  type FlagParametersForType,
  type TypedFlagParameter,
} from "@stricli/core";
import { type CommonOptions, DEFAULT_SEED, MAX_RATE_LIMIT, MAX_SEED } from "./options.ts";
import type { Sandbox } from "./sandbox.ts";

export interface ServeContext extends CommandContext {
  /** The server stops when it aborts. */
  signal: AbortSignal;
}

export interface SandboxCommandOptions<Context extends ServeContext, Flags extends object> {
  /**
   * Makes the sandbox to serve.
   * @example (options) => createSandbox({ model, ...options })
   */
  create(
    options: CommonOptions,
    context: Context,
    flags: Flags,
  ): Promise<Pick<Sandbox, "listen" | "variables">>;
  /**
   * More flags, which `create` is given.
   * @default {}
   */
  flags?: FlagParametersForType<Flags, Context>;
  /**
   * What the first line of output says of the data.
   * @default ({ seed }) => `seed: ${seed}`
   */
  describe?(flags: Flags & { seed: number }): string;
}

interface ServeFlags {
  port: number;
  host: string;
  seed: number;
  "rate-limit": number;
}

/** Parses a flag's value. */
export function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new Error(`it must be a whole number from 0 to ${max}.`);
  };
}

function numberFlag(brief: string, limits: { default: number; max: number }): TypedFlagParameter<number> {
  const parse = wholeNumberUpTo(limits.max);
  return { kind: "parsed", parse, default: String(limits.default), placeholder: "n", brief };
}

const serveFlags: FlagParametersForType<ServeFlags> = {
  port: numberFlag("The port, or 0 for any free one", { default: 4010, max: 65_535 }),
  host: {
    kind: "parsed",
    default: "127.0.0.1",
    placeholder: "address",
    brief: "The address to listen on",
    parse(text) {
      if (text.trim() === "") throw new Error("it must not be empty.");
      return text;
    },
  },
  seed: numberFlag("The same seed gives the same data", { default: DEFAULT_SEED, max: MAX_SEED }),
  "rate-limit": numberFlag("Answer 429 past this many requests a second. 0 is no limit", {
    default: 0,
    max: MAX_RATE_LIMIT,
  }),
};

/** The command that serves a sandbox over HTTP until it is stopped. */
export function sandboxCommand<Context extends ServeContext, Flags extends object = object>({
  create,
  flags: moreFlags,
  describe = ({ seed }) => `seed: ${seed}`,
}: SandboxCommandOptions<Context, Flags>): Command<Context> {
  async function serve(this: ServeContext, given: ServeFlags): Promise<void> {
    const flags = given as ServeFlags & Flags;
    const { port, host, seed, "rate-limit": rateLimit } = flags;
    const options = { seed, rateLimit: rateLimit || undefined, recordRequests: false };
    const sandbox = await create(options, this as Context, flags);
    const server = await sandbox.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE"
        ? new Error(`${error.message}. Use --port 0 for any free port.`)
        : error;
    });
    // Every line is valid in a POSIX shell, so a script can source the output.
    const lines = [
      `# Sandbox listening on ${server.url} (${describe(flags)}). Ctrl-C stops it.`,
      ...Object.entries(sandbox.variables(server.url)).map(
        ([name, value]) => `export ${name}=${quoted(value)}`,
      ),
    ];
    this.process.stdout.write(`${lines.join("\n")}\n`);
    if (!this.signal.aborted) await once(this.signal, "abort");
    await server.close();
  }

  return buildCommand<ServeFlags, [], ServeContext>({
    func: serve,
    parameters: { flags: { ...serveFlags, ...moreFlags } },
    docs: {
      brief: "Serve a stand-in for the API, with made-up data",
      fullDescription:
        "Serves a stand-in for the API, with made-up data. What you write stays in memory until Ctrl-C.",
    },
  });
}

function quoted(value: string): string {
  return /^[\w./:-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
}
