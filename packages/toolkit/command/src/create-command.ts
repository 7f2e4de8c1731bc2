import { ExitCode, run as runApplication, type StricliProcess } from "@stricli/core";
import { type Api, apiInFolder, apiOf, type CommandOptions, envPrefixOf } from "./api.ts";
import { buildApp } from "./app.ts";
import { builtInCommands } from "./built-in.ts";
import { type Context, EXIT, type Io } from "./context.ts";
import { takeApiFlag, withFlagsLast } from "./global-flags.ts";
import { runProcess } from "./process.ts";
import { Output } from "./shell/output.ts";

export interface Program {
  /** Runs a command line, and gives its exit code. Whatever goes wrong is a 2, which is never an answer. */
  run(args: string[], io: Io): Promise<number>;
  /** Runs with this process's streams and Ctrl-C, and sets its exit code. `args` defaults to its arguments. */
  main(args?: string[]): Promise<void>;
}

/**
 * Makes a command line for an API, with a command for each operation and an MCP server.
 *
 * @example
 * await createCommand({ name: "acme", model: () => readModel("./acme") }).main();
 */
export function createCommand(options: CommandOptions): Program {
  const run: Program["run"] = (args, io) => runCommandLine(apiOf(options), args, io);
  return { run, main: (args = process.argv.slice(2)) => runProcess(options.name, (io) => run(args, io)) };
}

async function runCommandLine(api: Api, args: string[], io: Io): Promise<number> {
  const stdout = new Output(io.stdout, "standard output");
  const stderr = new Output(io.stderr, "standard error");
  const complain = (text: string): void => stderr.print(`${api.name}: ${text.trimEnd()}`.split("\n"));
  const complaints: string[] = [];
  // The library writes help and errors through this, and leaves its own exit code on it.
  const process: StricliProcess = {
    stdout: { write: (text) => stdout.print(text.trimEnd().split("\n")) },
    stderr: { write: (text) => void complaints.push(text) },
  };
  const context: Context = { ...io, api, process, stdout, stderr, exitCode: EXIT.done };

  await dispatch(args, context).catch((error: Error) => {
    complaints.push(error.message);
    process.exitCode = ExitCode.CommandRunError;
  });
  for (const text of complaints) {
    complain(
      process.exitCode === ExitCode.CommandRunError ? await withShellAdvice(text, args, context.api) : text,
    );
  }
  if (process.exitCode === ExitCode.InvalidArgument || process.exitCode === ExitCode.UnknownCommand) {
    stderr.print(["Add --help to see what it takes."]);
  }
  let failed = process.exitCode !== ExitCode.Success;
  for (const output of [stdout, stderr]) {
    await output.flush().catch((error: Error) => {
      if (!failed) complain(error.message);
      failed = true;
    });
  }
  if (io.signal.aborted) return EXIT.interrupted;
  return failed ? EXIT.failed : context.exitCode;
}

/** A message from the runtime, which then advises only what this command takes. */
async function withShellAdvice(message: string, args: string[], api: Api): Promise<string> {
  const { inShellWords } = await import("./calls/advice.ts");
  const [first = ""] = withFlagsLast(args);
  const isOperation = !Object.hasOwn(api.commands, first) && !args.includes("api");
  return inShellWords(message, {
    baseUrl: api.baseUrlFlag ? "--base-url" : `${envPrefixOf(api.name)}_BASE_URL`,
    ...(isOperation && { ".stream()": "--output", ".events()": "--events", resumeFrom: "--resume-from" }),
  });
}

/** Loads the model only where the arguments may name an operation. */
async function dispatch(args: string[], context: Context): Promise<void> {
  const { folder, rest } = context.api.apiFlag ? takeApiFlag(args) : { rest: args };
  if (folder) context.api = apiInFolder(context.api, { folder, cwd: context.cwd });
  const { api } = context;
  const words = withFlagsLast(rest);
  const [first = "--help"] = words;
  const routes = { ...api.commands, ...builtInCommands(api) };
  // A program with commands of its own shows those in its help, and leaves the rest to `operations`.
  const isOwnHelp = /^(-h|--help)$/.test(first) && Object.keys(api.commands).length > 0;
  if (Object.hasOwn(api.commands, first) || isOwnHelp || /^(-v|--version)$/.test(first)) {
    return runApplication(buildApp(api, routes), words, context);
  }
  return (await import("./shell/dispatch.ts")).dispatchOperation(context, words, routes);
}
