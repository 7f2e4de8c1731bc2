import { jobs } from "../app.ts";
import { EXIT, type Io } from "../context.ts";
import { run } from "../run.ts";

/** Runs a job as an npm script, making up for what npm does to its flags and its directory. */
export async function runScript([name = "", ...args]: string[], io: Io): Promise<number> {
  const form = `Put "--" before the options: npm run ${name} -- <options>`;
  // npm runs a script in its package's directory, and keeps the user's in INIT_CWD.
  const cwd = (io.env.npm_lifecycle_event === name && io.env.INIT_CWD) || io.cwd;
  try {
    // npm keeps a flag that stands before "--", and the job would run without it.
    const job = new Map(Object.entries(jobs)).get(name);
    const taken = ["sandbox", "dry-run", ...Object.keys(job?.parameters.flags ?? {})]
      .map((flag) => `npm_config_${flag.replaceAll("-", "_")}`)
      .find((variable) => io.env[variable]);
    if (taken) throw new Error(`npm kept an option for itself (${taken} is set).\n${form}`);
    // Loaded here, so that an unbuilt checkout gets the advice below.
    const { start } = await import("./start.ts");
    // npm reads some flags, such as --days, as its own short ones, and passes on only the value.
    return name === "start" ? await start(args, io) : await run([name, ...args], { ...io, cwd }, form);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    io.stderr.write(
      `${name}: ${message}\n${code === "ERR_MODULE_NOT_FOUND" ? "Run npm run build first.\n" : ""}`,
    );
    return EXIT.failed;
  }
}
