import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { driftDocument } from "./drift-documents.ts";
import { median } from "./measure.ts";

export interface DriftFigures {
  /** The size of one document, at each scale. */
  bytes: { small: number; large: number };
  /** Median wall time of the whole command, start-up included. */
  medianMs: { redocly: number; small: number; large: number };
  /** Ours over Redocly's, on the small documents. The target is at most 1. */
  versusRedocly: number;
  /** Ours on ten times the size, over ours on the small documents. The target is at most 12. */
  growth: number;
}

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
export function benchDrift(rounds = 5): DriftFigures {
  const [ours, theirs] = [binOf("@codesec/drift", "codesec-drift"), binOf("@redocly/cli", "redocly")];
  const folder = mkdtempSync(join(tmpdir(), "drift-bench-"));
  const write = (scale: number, revised: boolean): string => {
    const file = join(folder, `${revised ? "revision" : "base"}-${scale}.json`);
    writeFileSync(file, driftDocument(scale, revised));
    return file;
  };
  try {
    const small = [write(1, false), write(1, true)] as const;
    const large = [write(10, false), write(10, true)] as const;
    const times = Array.from({ length: rounds }, () => ({
      redocly: timeDiff(theirs, [...small]),
      small: timeDiff(ours, [...small]),
      large: timeDiff(ours, [...large]),
    }));
    const of = (run: keyof DriftFigures["medianMs"]): number => median(times.map((round) => round[run]));
    return {
      bytes: { small: statSync(small[0]).size, large: statSync(large[0]).size },
      medianMs: { redocly: of("redocly"), small: of("small"), large: of("large") },
      versusRedocly: of("small") / of("redocly"),
      growth: of("large") / of("small"),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
