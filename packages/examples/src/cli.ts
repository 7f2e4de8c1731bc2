import { printable } from "./job/terminal.ts";
import { run } from "./run.ts";

const { env, stdout, stderr } = process;
const [name = "", ...args] = process.argv.slice(2);

// Node's own exit code for a crash is 1, which would read as an answer.
process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(printable(String(error)));
  process.exit(2);
});

// npm runs a script in its package's directory, and keeps the user's in INIT_CWD.
const cwd = (env.npm_lifecycle_event === name && env.INIT_CWD) || process.cwd();
process.exitCode = await run(name, args, { env, cwd, stdout, stderr });
