import { coverage } from "./coverage/job.ts";
import { exposure } from "./exposure/job.ts";
import { inventory } from "./inventory/job.ts";
import type { Io, Job } from "./job/job.ts";
import { print } from "./job/terminal.ts";
import { start } from "./start.ts";
import { tag } from "./tag/job.ts";
import { trend } from "./trend/job.ts";

const jobs = new Map<string, Job>(Object.entries({ exposure, inventory, coverage, tag, trend, start }));

/** Runs a job and gives its exit code. Whatever goes wrong is a 2, which no job uses for an answer. */
export async function run(name: string, args: string[], io: Io): Promise<number> {
  const form = `Put "--" before the options: npm run ${name} -- <options>`;
  try {
    const job = jobs.get(name);
    if (!job) throw new Error(`There is no such job. Use one of ${[...jobs.keys()].join(", ")}.`);
    // npm keeps a flag that stands before "--", and the job would run without it.
    const taken = ["sandbox", "dry-run", ...(job.usage.match(/(?<=^ {2}--)\S+/gm) ?? [])]
      .map((flag) => `npm_config_${flag.replaceAll("-", "_")}`)
      .find((variable) => io.env[variable]);
    if (taken) throw new Error(`npm kept an option for itself (${taken} is set).\n${form}`);
    if (!args.includes("--help") && !args.includes("-h")) return await job.run(args, io);
    print(io.stdout, job.usage.split("\n"));
    return 0;
  } catch (error) {
    print(io.stderr, `${name}: ${error instanceof Error ? error.message : error}`.split("\n"));
    // npm reads some flags, such as --days, as its own short ones, and passes on only the value.
    if (Object(error).code === "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL") print(io.stderr, [form]);
    return 2;
  }
}
