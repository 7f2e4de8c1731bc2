import { parseArgs } from "node:util";
import { repoRoot } from "../packages.ts";
import { report } from "./report.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: "boolean" }, "accept-removals": { type: "boolean" } },
});
const mode = values.check ? "check" : values["accept-removals"] ? "accept-removals" : "update";
const problems = report(positionals[0] ?? repoRoot, mode);
console.log(problems.join("\n") || "The API reports are up to date.");
process.exitCode = problems.length > 0 ? 1 : 0;
