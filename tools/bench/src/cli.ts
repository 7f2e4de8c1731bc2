import { cpus } from "node:os";
import { benchHelp, benchListing } from "./command.ts";
import { benchCommandFiles } from "./command-files.ts";
import { benchCpu } from "./cpu.ts";
import { benchDrift } from "./drift.ts";
import { benchExposure } from "./exposure.ts";
import { benchLimits } from "./limits.ts";
import type { Row } from "./measure.ts";
import { benchPacing } from "./pacing.ts";
import { benchPrefetch, benchScale } from "./pagination.ts";
import { benchTransfers } from "./transfers.ts";
import { benchImport, benchSize } from "./weight.ts";

const BENCHMARKS: Record<string, () => Promise<Row[]>> = {
  cpu: benchCpu,
  size: benchSize,
  import: benchImport,
  prefetch: benchPrefetch,
  scale: benchScale,
  pacing: benchPacing,
  limits: benchLimits,
  transfers: benchTransfers,
  exposure: benchExposure,
  drift: benchDrift,
  help: benchHelp,
  listing: benchListing,
  "command-files": benchCommandFiles,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join("] [")}]`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${process.platform}, ${cpus().length} cores of ${cpus()[0]?.model}\n`,
);
console.log("| Measure | Result | Target |\n|---|---|---|");
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (asked.length && !asked.includes(name)) continue;
  for (const { measure, value, target, met } of await run()) {
    console.log(`| ${measure} | ${value} | ${target ? `${target}: ${met ? "met" : "**missed**"}` : ""} |`);
  }
}
