import manifest from "../../package.json" with { type: "json" };
import { commandOf, HELP, UsageError } from "./flags.ts";
import { printable } from "./printable.ts";

export interface Outcome {
  status: 0 | 1 | 2;
  stdout: string;
  stderr: string;
}

/** The whole command, without the process around it. Each part is loaded only when it is asked for. */
export async function run(args: string[]): Promise<Outcome> {
  try {
    const command = commandOf(args);
    if (command.name === "help") return printed(HELP);
    if (command.name === "version") return printed(`${manifest.version}\n`);
    if (command.name === "suggest") {
      const { suggest } = await import("../suggest/index.ts");
      return printed(await suggest(command.documents));
    }
    const { runJob } = await import("./job.ts");
    return await runJob(command.job);
  } catch (error) {
    const lines = (error instanceof Error ? error.message : String(error)).split("\n");
    if (error instanceof UsageError) lines.push("See codesec-generate --help.");
    return { status: 2, stdout: "", stderr: `codesec-generate: ${printable(lines)}` };
  }
}

function printed(stdout: string): Outcome {
  return { status: 0, stdout, stderr: "" };
}
