import { count } from "@codesec/command";
import type { TagChange, TagOutcome, TagPlan } from "@codesec/jobs";

const TITLES = { tags: "Tags", managedScans: "Managed scans" } as const;

export function changeLine({ id, name, add, remove, managedScans }: TagChange): string {
  const steps = [...add.map((tag) => `+${tag}`), ...remove.map((tag) => `-${tag}`)];
  return `  ${name || `id ${id}`}: ${[...steps, ...(managedScans ? ["managed scans on"] : [])].join(", ")}`;
}

export function summaryLine({ selected, changes }: TagPlan): string {
  return `${count(selected, "project")} selected, ${changes.length.toLocaleString("en-US")} to change.`;
}

/** Says how far each step got, and lists each project that has a problem. */
export function outcomeLines(changes: TagChange[], outcomes: TagOutcome[]): string[] {
  const tagged = changes.filter(({ add, remove }) => add.length + remove.length > 0);
  const scanned = changes.filter(({ managedScans }) => managedScans);
  return [...stepLines("tags", tagged, outcomes), ...stepLines("managedScans", scanned, outcomes)];
}

function stepLines(step: TagOutcome["step"], planned: TagChange[], all: TagOutcome[]): string[] {
  const outcomes = all.filter((outcome) => outcome.step === step);
  if (planned.length + outcomes.length === 0) return [];
  const amount = (wanted: TagOutcome["status"]): number =>
    outcomes.filter(({ status }) => status === wanted).length;
  const reached = new Set(outcomes.map(({ id }) => id));
  const open = amount("unconfirmed") + planned.filter(({ id }) => !reached.has(id)).length;

  const counts = [`${amount("done")} done`, `${amount("failed")} failed`];
  if (amount("unchanged") > 0) counts.push(`${amount("unchanged")} needed no change`);
  if (open > 0) counts.push(`${open} not confirmed. It is safe to run this again`);
  return [
    `${TITLES[step]}: ${counts.join(", ")}.`,
    ...outcomes
      .filter(({ problem }) => problem)
      .map(({ id, name, problem }) => `  ${name} (id ${id}): ${problem}`),
  ];
}
