import { describeProblem, MATURITIES, type Model } from "@codesec/model";
import { baseUrlAdvice } from "../emit/client-options.ts";
import { generate } from "../generate.ts";
import { staleFiles, writeFiles } from "../output.ts";
import type { Job } from "./flags.ts";
import { printable } from "./printable.ts";
import type { Outcome } from "./run.ts";

const MOST_WARNINGS = 20;

/** Generates, and then writes the folder or checks it. */
export async function runJob({ documents, check, strict, ...options }: Job): Promise<Outcome> {
  const { model, output, warnings } = await generate(documents, options);
  const { out } = options;
  const advice = warnings.slice(0, MOST_WARNINGS).map((warning) => `Warning: ${describeProblem(warning)}`);
  if (warnings.length > MOST_WARNINGS)
    advice.push(`And ${count(warnings.length - MOST_WARNINGS, "more warning")}.`);
  const aboutServer = baseUrlAdvice(model);
  if (aboutServer) advice.push(aboutServer);

  const done = (verdict: string): Outcome => ({
    status: 0,
    stdout: printable([...summaryOf(model), verdict]),
    stderr: printable(advice),
  });
  const failed = (verdict: string): Outcome => ({
    status: 1,
    stdout: printable(summaryOf(model)),
    stderr: printable([...advice, verdict]),
  });

  if (strict && model.skipped.length) return failed("--strict allows no skip, so nothing was written.");
  if (!check) {
    const changed = writeFiles(out, output);
    return done(changed.length ? `Updated ${out}: ${changed.join(", ")}.` : `${out} is up to date.`);
  }
  const stale = staleFiles(out, output);
  if (!stale.length) return done(`${out} is up to date.`);
  return failed(`${out} is stale: ${stale.join(", ")}. Run the same command without --check.`);
}

function summaryOf({ info, operations, skipped }: Model): string[] {
  const levels = MATURITIES.toReversed().flatMap((level) => {
    const { length } = operations.filter(({ maturity }) => maturity === level);
    return length && level !== "stable" ? `${length} ${level}` : [];
  });
  const paged = operations.filter(({ pagination }) => pagination).length;
  const details = [...levels, ...(paged ? [`${paged} paged`] : [])].join(", ");
  const generated = count(operations.length, "operation") + (details && ` (${details})`);
  return [
    `${info.title || "The API"}: ${generated}, ${skipped.length} skipped.`,
    ...skipped.map(({ operationId, method, path, reason }) => {
      const route = `${method} ${path}`;
      return `  Skipped ${operationId ? `${operationId} (${route})` : route}: ${reason}`;
    }),
  ];
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
