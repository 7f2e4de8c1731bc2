import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { directoryFolder, githubDocument } from "./cache.ts";
import { type Settings, table } from "./report.ts";
import { type Run, runTool, type ToolName } from "./tools.ts";

const GROWTH = 10;

/** CPU and memory of each tool's whole command, and how ours grows with the document. */
export function benchSpeed(settings: Settings): string {
  const { cache, tools } = settings;
  const [small, medium] = ["jellyfin.local.json", "stripe.com.json"].map((name) =>
    join(directoryFolder(cache), name),
  ) as [string, string];
  const measured = [small, medium, githubDocument(cache)].map((document) => {
    const runs = medians(document, settings);
    const ratio =
      (runs.get("codesec")?.cpuSeconds ?? Number.NaN) / (runs.get("redocly")?.cpuSeconds ?? Number.NaN);
    const cells = tools.map((tool) => cellFor(runs.get(tool)));
    return { runs, row: [labelOf(document), ...cells, Number.isNaN(ratio) ? "" : `${ratio.toFixed(2)} ×`] };
  });
  const report = table(
    ["CPU and peak memory", ...tools, "ours over redocly's"],
    measured.map(({ row }) => row),
  );

  const before = measured[0]?.runs.get("codesec");
  if (!before) return report;
  const large = repeated(small, join(cache, "repeated.json"));
  const after = medians(large, { ...settings, tools: ["codesec"] }).get("codesec") as Run;
  const growth = (after.cpuSeconds / before.cpuSeconds).toFixed(1);
  return `${report}\n${GROWTH} copies of ${basename(small)} in one document: ${cellFor(after)}, ${growth} × the CPU.\n`;
}

/** The tools take turns, so that a busy machine slows all alike. */
function medians(document: string, { tools, rounds, cache }: Settings): Map<ToolName, Run> {
  const all = Array.from({ length: rounds }, () => tools.map((tool) => runTool(tool, document, cache)));
  return new Map(
    tools.map((tool, index) => {
      const runs = all
        .map((round) => round[index] as Run)
        .sort((one, other) => one.cpuSeconds - other.cpuSeconds);
      return [tool, runs.find(({ failure }) => failure) ?? (runs[rounds >> 1] as Run)];
    }),
  );
}

function labelOf(document: string): string {
  return `${basename(document)}, ${(statSync(document).size / 1e6).toFixed(1)} MB`;
}

function cellFor(run: Run | undefined): string {
  return run && !run.failure
    ? `${run.cpuSeconds.toFixed(2)} s, ${run.peakMegabytes.toFixed(0)} MB`
    : "failed";
}

/** Writes a document that has each path, operation and schema several times, under other names. */
function repeated(document: string, file: string): string {
  const text = readFileSync(document, "utf8");
  const whole = JSON.parse(text);
  for (let copy = 1; copy < GROWTH; copy++) {
    const { paths, components } = JSON.parse(
      text.replace(/#\/components\/schemas\/|"operationId": ?"/g, `$&Copy${copy}`),
    );
    for (const [path, item] of Object.entries(paths)) whole.paths[`/copy${copy}${path}`] = item;
    for (const [name, schema] of Object.entries(components.schemas))
      whole.components.schemas[`Copy${copy}${name}`] = schema;
  }
  writeFileSync(file, JSON.stringify(whole));
  return file;
}
