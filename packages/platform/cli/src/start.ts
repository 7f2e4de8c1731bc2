// What the repository's `npm start` runs: two well-known advisories, on your deployment or else on the sandbox.
import { EXIT } from "@codesec/command";
import { codesec } from "./codesec.ts";

const ADVISORIES = [
  "org.apache.logging.log4j:log4j-core@>=2.0.0 <2.15.0",
  "ua-parser-js@0.7.29 || 0.8.0 || 1.0.0",
];
const NEXT = [
  ['exposure "lodash@<4.17.21"', "check any package"],
  ["coverage", "see what went unchecked"],
  ["inventory projects.csv", "export every project"],
  ["tag --name payments --add pci", "plan a bulk edit"],
  ["trend", "chart the backlog"],
];
const VARIABLES = ["BASE_URL", "TOKEN", "DEPLOYMENT_ID", "DEPLOYMENT_SLUG"];

// An empty variable counts as set, because that is how CI passes a secret that it has lost.
const sandbox = VARIABLES.every((name) => process.env[`CODESEC_${name}`] === undefined) ? ["--sandbox"] : [];
const args = process.argv.slice(2);
await codesec.main(args.length > 0 ? args : ["exposure", ...sandbox, ...ADVISORIES]);

if (args.length === 0 && (process.exitCode === EXIT.done || process.exitCode === EXIT.found)) {
  process.exitCode = EXIT.done;
  console.log("\nTry next:");
  for (const [command, purpose] of NEXT) {
    console.log(`  npm start -- ${[command, ...sandbox].join(" ").padEnd(42)}# ${purpose}`);
  }
  console.log(`  ${"npm run docs".padEnd(55)}# browse the API`);
  if (sandbox.length > 0) {
    console.log(
      "\nThis ran on made-up data. To check your own deployment, set CODESEC_BASE_URL and CODESEC_TOKEN.",
    );
  }
}
