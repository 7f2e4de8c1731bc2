import { run } from "./cli/run.ts";

const { status, stdout, stderr } = await run(process.argv.slice(2));
// Not process.exit(), which cuts off a long overlay in a pipe.
process.exitCode = status;
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") process.exitCode = 2;
});
process.stdout.write(stdout);
process.stderr.write(stderr);
