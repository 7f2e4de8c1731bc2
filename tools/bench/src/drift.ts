import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { driftDocument } from "./drift-documents.ts";
import { atMost, interleave, median, type Row, seconds } from "./measure.ts";

function binOf(name: string, command: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
  return join(dirname(manifest), JSON.parse(readFileSync(manifest, "utf8")).bin[command]);
}

function timeDiff(bin: string, documents: string[]): number {
  const env = { ...process.env, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const args = [bin, "diff", ...documents, "--format", "json"];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });
  const elapsed = performance.now() - started;
  // A run that crashed or missed the planted change would be fast for the wrong reason.
  if (status !== 1 || !stdout.includes("field0"))
    throw new Error(`${bin} missed the removed field: ${stderr}`);
  return elapsed;
}

/** Times `codesec-drift diff` and `redocly diff` in turns, so that a busy machine slows both alike. */
export async function benchDrift(rounds = 5): Promise<Row[]> {
  const [ours, theirs] = [binOf("@codesec/drift", "codesec-drift"), binOf("@redocly/cli", "redocly")];
  const folder = mkdtempSync(join(tmpdir(), "drift-bench-"));
  const write = (scale: number, revised: boolean): string => {
    const file = join(folder, `${revised ? "revision" : "base"}-${scale}.json`);
    writeFileSync(file, driftDocument(scale, revised));
    return file;
  };
  try {
    const [small, large] = [1, 10].map((scale) => [write(scale, false), write(scale, true)]) as [
      string[],
      string[],
    ];
    const samples = await interleave(rounds, ["redocly", "small", "large"], (name) =>
      timeDiff(name === "redocly" ? theirs : ours, name === "large" ? large : small),
    );
    const ms = (name: keyof typeof samples): number => median(samples[name]);
    return [
      atMost(
        `Drift diff over redocly diff (${seconds(ms("small"))}, ${seconds(ms("redocly"))})`,
        ms("small") / ms("redocly"),
        1,
      ),
      atMost(`Drift diff of ten times the size (${seconds(ms("large"))})`, ms("large") / ms("small"), 12),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
