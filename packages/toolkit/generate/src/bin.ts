import { run } from "./cli/run.ts";

process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") process.exitCode = 2;
});
const status = await run(process.argv.slice(2), process);
// Not process.exit(), which cuts off a long overlay in a pipe.
process.exitCode ??= status;
