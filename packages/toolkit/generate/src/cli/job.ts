import { describeProblem } from "@codesec/model";
import type { ReadOptions } from "@codesec/model/load";
import { baseUrlAdvice } from "../emit/client-options.ts";
import { generate } from "../generate.ts";
import { staleFiles, writeFiles } from "../output.ts";
import type { CliContext } from "./app.ts";
import { printable } from "./printable.ts";
import { count, summaryOf } from "./summary.ts";

const MOST_WARNINGS = 20;

export interface Flags extends ReadOptions {
  out: string;
  overlay?: string[];
  envPrefix?: string;
  package?: string;
  bin?: string;
  check?: boolean;
  strict?: boolean;
}

/** Generates, and then writes the folder or checks it. */
export async function runJob(this: CliContext, flags: Flags, ...documents: string[]): Promise<void> {
  const { process } = this;
  const { check, strict, overlay: overlays, ...options } = flags;
  const { out } = options;
  if (!out) throw new Error("Name the SDK's folder with --out.");
  const { model, output, warnings } = await generate(documents, { ...options, overlays });
  const advice = warnings.slice(0, MOST_WARNINGS).map((warning) => `Warning: ${describeProblem(warning)}`);
  if (warnings.length > MOST_WARNINGS)
    advice.push(`And ${count(warnings.length - MOST_WARNINGS, "more warning")}.`);
  const aboutServer = baseUrlAdvice(model);
  if (aboutServer) advice.push(aboutServer);

  function finish(status: 0 | 1, verdict: string): void {
    process.stdout.write(printable(summaryOf(model)));
    process.stderr.write(printable(advice));
    (status ? process.stderr : process.stdout).write(printable([verdict]));
    process.exitCode = status;
  }

  if (strict && model.skipped.length) return finish(1, "--strict allows no skip, so nothing was written.");
  const changed = check ? staleFiles(out, output) : uninterrupted(() => writeFiles(out, output));
  if (!changed.length) return finish(0, `${out} is up to date.`);
  if (!check) return finish(0, `Updated ${out}: ${listed(changed)}.`);
  finish(1, `${out} is stale: ${listed(changed)}. Run the same command without --check.`);
}

/** Node handles a signal only between synchronous steps, so with a listener, Ctrl-C can't cut `work` short. */
function uninterrupted<Result>(work: () => Result): Result {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const ignore = (): void => {};
  for (const signal of signals) process.on(signal, ignore);
  try {
    return work();
  } finally {
    for (const signal of signals) process.off(signal, ignore);
  }
}

/** A package's copies of our files are many, and go by their folder. */
function listed(paths: string[]): string {
  return [...new Set(paths.map((path) => path.replace(/^vendor\/.*/, "vendor/")))].join(", ");
}
