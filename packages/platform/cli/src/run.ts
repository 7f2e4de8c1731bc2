import { ExitCode, run as runApplication, type StricliProcess } from "@stricli/core";
import { buildApp, builtIn, jobs, OUR_ROOT } from "./app.ts";
import { type Context, EXIT, type Io } from "./context.ts";
import { lastOfEach } from "./flags.ts";
import { readGlobalFlags } from "./global-flags.ts";
import { Output } from "./io/output.ts";

/**
 * Runs a command line and gives its exit code. Whatever goes wrong is a 2, which no command uses for an answer.
 * `usageAdvice` follows a complaint about the arguments.
 */
export async function run(
  args: string[],
  io: Io,
  usageAdvice = "Add --help to see what it takes.",
): Promise<number> {
  const stdout = new Output(io.stdout, "standard output");
  const stderr = new Output(io.stderr, "standard error");
  const complain = (text: string): void => stderr.print(`codesec: ${text.trimEnd()}`.split("\n"));
  // The library writes help and errors through this, and leaves its own exit code on it.
  const process: StricliProcess = {
    stdout: { write: (text) => stdout.print(text.trimEnd().split("\n")) },
    stderr: { write: complain },
  };
  const context: Context = { ...io, process, stdout, stderr, exitCode: EXIT.done };

  await dispatch(args, context).catch((error: Error) => {
    complain(error.message);
    process.exitCode = ExitCode.CommandRunError;
  });
  if (process.exitCode === ExitCode.InvalidArgument || process.exitCode === ExitCode.UnknownCommand) {
    stderr.print([usageAdvice]);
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

/** Loads a model only where the arguments need one. */
async function dispatch(args: string[], context: Context): Promise<void> {
  const { folder, words } = readGlobalFlags(args);
  const [first = "--help", ...rest] = words;
  if (folder === undefined) {
    if (Object.hasOwn(jobs, first)) {
      const { flags = {} } = jobs[first as keyof typeof jobs].parameters;
      return runApplication(buildApp(OUR_ROOT), [first, ...lastOfEach(rest, flags)], context);
    }
    const asksOfRoot = rest.length === 0 && /^(-h|--help|-v|--version)$/.test(first);
    if (asksOfRoot || Object.hasOwn(builtIn, first))
      return runApplication(buildApp(OUR_ROOT), words, context);
  }
  return (await import("./operations/dispatch.ts")).dispatchOperation(context, words, folder);
}
