import { regenerate } from "./regenerate.ts";

await regenerate(process.argv.slice(2)).then(console.log, (error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
