import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binOf } from "./bin-of.ts";
import { driftDocument, unionDocument } from "./drift-documents.ts";
import { atMost, interleave, median, type Row, seconds } from "./measure.ts";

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
  const pair = (name: string, make: (revised: boolean) => string): string[] =>
    [false, true].map((revised) => {
      const file = join(folder, `${name}-${revised ? "revision" : "base"}.json`);
      writeFileSync(file, make(revised));
      return file;
    });
  try {
    const small = pair("small", (revised) => driftDocument(1, revised));
    const documents = {
      redocly: small,
      small,
      large: pair("large", (revised) => driftDocument(10, revised)),
      narrow: pair("narrow", (revised) => unionDocument({ branches: 1000, revised })),
      wide: pair("wide", (revised) => unionDocument({ branches: 5000, revised })),
    };
    const samples = await interleave(rounds, ["redocly", "small", "large", "narrow", "wide"], (name) =>
      timeDiff(name === "redocly" ? theirs : ours, documents[name]),
    );
    const ms = (name: keyof typeof samples): number => median(samples[name]);
    return [
      atMost(
        `Drift diff over redocly diff (${seconds(ms("small"))}, ${seconds(ms("redocly"))})`,
        ms("small") / ms("redocly"),
        1,
      ),
      atMost(`Drift diff of ten times the size (${seconds(ms("large"))})`, ms("large") / ms("small"), 12),
      atMost(
        `Drift diff of 5,000 changed branches over 1,000 (${seconds(ms("wide"))})`,
        ms("wide") / ms("narrow"),
        6,
      ),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
