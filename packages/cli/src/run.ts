import { ExitCode, run as runApplication, type StricliProcess } from "@stricli/core";
import { buildApp } from "./app.ts";
import { type Context, EXIT, type Io } from "./context.ts";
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

  await runApplication(buildApp(), args, context);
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
