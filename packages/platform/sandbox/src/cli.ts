import type { CommonOptions, Sandbox } from "@codesec/mock";
import { sandboxCommand, wholeNumberUpTo } from "@codesec/mock/command";
import { buildApplication, run, type StricliProcess, text_en } from "@stricli/core";
import manifest from "../package.json" with { type: "json" };
import { DEFAULT_PROJECTS, MAX_DEPENDENCIES, MAX_PROJECTS } from "./limits.ts";

interface Flags {
  api?: string;
  projects?: number;
  "dependencies-per-project"?: number;
  reading?: string[];
  "strict-auth"?: boolean;
}

interface Context {
  process: StricliProcess;
  signal: AbortSignal;
}

const PLATFORM_FLAGS = ["projects", "dependencies-per-project", "reading", "strict-auth"] as const;

async function create(
  options: CommonOptions,
  _: Context,
  flags: Flags,
): Promise<Pick<Sandbox, "listen" | "variables">> {
  if (flags.api === undefined) {
    const { parseReadings } = await import("./readings.ts");
    return (await import("./sandbox.ts")).createSandbox({
      ...options,
      projects: flags.projects,
      dependenciesPerProject: flags["dependencies-per-project"] || undefined,
      readings: parseReadings(flags.reading ?? []),
      strictAuth: flags["strict-auth"],
    });
  }
  const misplaced = PLATFORM_FLAGS.find((name) => flags[name] !== undefined);
  if (misplaced) throw new Error(`--${misplaced} is for the platform's sandbox. Leave it out with --api.`);
  const [{ createSandbox }, { readModel }] = await Promise.all([
    import("@codesec/mock"),
    import("@codesec/model"),
  ]);
  return createSandbox({ ...options, model: readModel(flags.api) });
}

const count = (max: number, brief: string) =>
  ({ kind: "parsed", parse: wholeNumberUpTo(max), optional: true, placeholder: "n", brief }) as const;
const text = (placeholder: string, brief: string) =>
  ({ kind: "parsed", parse: String, optional: true, placeholder, brief }) as const;

const command = sandboxCommand<Context, Flags>({
  create,
  describe: ({ api, projects = DEFAULT_PROJECTS, seed }) =>
    api === undefined ? `projects: ${projects}, seed: ${seed}` : `seed: ${seed}`,
  flags: {
    api: text("folder", "Serve the API of a folder that codesec-generate wrote, and not the platform's"),
    projects: count(MAX_PROJECTS, `How many projects to make up. The default is ${DEFAULT_PROJECTS}`),
    "dependencies-per-project": count(MAX_DEPENDENCIES, "Give every project this many dependencies"),
    reading: {
      ...text("name=way", "Behave in another plausible way, such as includeArchived=too"),
      variadic: true,
    },
    "strict-auth": {
      kind: "boolean",
      optional: true,
      withNegated: false,
      brief: "Refuse the API token where the platform takes only a user's JWT",
    },
  },
});

const describe = (error: unknown): string => `codesec-sandbox: ${(error as Error).message}`;

const application = buildApplication(command, {
  name: "codesec-sandbox",
  versionInfo: { currentVersion: manifest.version },
  documentation: { onlyRequiredInUsageLine: true, disableAnsiColor: true },
  localization: {
    text: {
      ...text_en,
      exceptionWhileParsingArguments: (error) => `${describe(error)}\nSee codesec-sandbox --help.`,
      exceptionWhileRunningCommand: describe,
    },
  },
});

/** Runs the command until the process is told to stop, and gives its exit code. */
export async function main(args: string[], { stdout, stderr }: StricliProcess = process): Promise<number> {
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  const context: Context = { process: { stdout, stderr }, signal: stopped.signal };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  await run(application, args, context);
  process.off("SIGINT", stop).off("SIGTERM", stop);
  return context.process.exitCode ? 2 : 0;
}
