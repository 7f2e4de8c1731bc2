import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { directoryFolder } from "./cache.ts";
import { type Settings, table } from "./report.ts";
import { runTool, type ToolName } from "./tools.ts";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const FLAGS = "--strict --noEmit --skipLibCheck --target es2022 --module esnext --moduleResolution bundler";
const COMPARED: ToolName[] = ["codesec", "hey-api"];

/** The CPU that `tsc --strict` spends on each tool's output for Box's document, as the median of the rounds. */
export function benchCompileCost({ cache, rounds }: Settings): string {
  const [ours = 0, theirs = 0] = COMPARED.map((tool) => {
    const { folder, failure } = runTool(tool, join(directoryFolder(cache), "box.com.json"), cache);
    if (failure) throw new Error(`${tool}: ${failure}`);
    const times = Array.from({ length: rounds }, () => compileSeconds(folder));
    return times.sort((one, other) => one - other)[rounds >> 1];
  });
  return table(
    ["CPU of tsc --strict", ...COMPARED, "ratio"],
    [["Box's document", `${ours.toFixed(2)} s`, `${theirs.toFixed(2)} s`, `${(ours / theirs).toFixed(2)} ×`]],
  );
}

function compileSeconds(folder: string): number {
  const usageFile = join(folder, "../compile-usage.json");
  const meter = new URL("meter.js", import.meta.url).href;
  const files = readdirSync(folder).filter((name) => name.endsWith(".ts"));
  execFileSync(process.execPath, ["--import", meter, TSC, ...FLAGS.split(" "), ...files], {
    cwd: folder,
    env: { USAGE_FILE: usageFile },
    stdio: "inherit",
  });
  return JSON.parse(readFileSync(usageFile, "utf8")).cpuSeconds;
}
