import { printable } from "./job/terminal.ts";

const { env, stdout, stderr } = process;
const [name = "", ...args] = process.argv.slice(2);

// Node's own exit code for a crash is 1, which would read as an answer.
process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(printable(String(error)));
  if (error.code === "ERR_MODULE_NOT_FOUND") console.error("Run npm run build first.");
  process.exit(2);
});
// Loaded only now, so that an SDK that is not built is such a crash too.
const { run } = await import("./run.ts");

// npm runs a script in its package's directory, and keeps the user's in INIT_CWD.
const cwd = (env.npm_lifecycle_event === name && env.INIT_CWD) || process.cwd();
process.exitCode = await run(name, args, { env, cwd, stdout, stderr });
