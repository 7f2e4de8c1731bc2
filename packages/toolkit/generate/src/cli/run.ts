import { run as runApplication, type StricliProcess } from "@stricli/core";
import { applicationFor } from "./app.ts";

/** The whole command. It gives the exit code. */
export async function run(args: string[], { stdout, stderr }: StricliProcess): Promise<number> {
  const process: StricliProcess = { stdout, stderr };
  await runApplication(applicationFor(args), args, { process });
  // The library's own codes, for bad arguments, are negative.
  const status = Number(process.exitCode);
  return status < 0 ? 2 : status;
}
