import { run } from "@codesec/compare/command";
import { program } from "./program.ts";

const { status, stdout, stderr } = await run(process.argv.slice(2), program);
// Not process.exit(), which cuts off a long report in a pipe.
process.exitCode = status;
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early. Any other lost report is a check that did not happen.
  if (error.code !== "EPIPE") process.exitCode = 2;
});
process.stdout.write(stdout);
process.stderr.write(stderr);
