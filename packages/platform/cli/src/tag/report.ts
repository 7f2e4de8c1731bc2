import { count } from "@codesec/command";
import type { TagChange, TagOutcome, TagPlan } from "@codesec/jobs";

const STEPS = ["tags", "managedScans"] as const;
const TITLES = { tags: "Tags", managedScans: "Managed scans" } as const;

export function changeLine({ id, name, add, remove, managedScans }: TagChange): string {
  const steps = [...add.map((tag) => `+${tag}`), ...remove.map((tag) => `-${tag}`)];
  return `  ${name || `id ${id}`}: ${[...steps, ...(managedScans ? ["managed scans on"] : [])].join(", ")}`;
}

export const COLUMNS = ["id", "name", "add", "remove", "managedScans", "status", "problem"];

function stepsOf({ add, remove, managedScans }: TagChange): TagOutcome["step"][] {
  return STEPS.filter((step) => (step === "tags" ? add.length + remove.length > 0 : managedScans));
}

/** A row for each change, with what became of it. A dry run has no `outcomes`. */
export function changeRows(
  changes: TagChange[],
  outcomes: TagOutcome[] | undefined,
): Record<string, unknown>[] {
  const byStep = new Map(outcomes?.map((outcome) => [`${outcome.step} ${outcome.id}`, outcome]));
  return changes.map((change) => {
    const own = stepsOf(change).map((step) => byStep.get(`${step} ${change.id}`));
    const worst =
      own.find((outcome) => outcome?.problem) ?? (own.includes(undefined) ? undefined : own.at(-1));
    return {
      ...change,
      status: outcomes ? (worst?.status ?? "unconfirmed") : "planned",
      problem: worst?.problem,
    };
  });
}

export function summaryLine({ selected, changes }: TagPlan): string {
  return `${count(selected, "project")} selected, ${changes.length.toLocaleString("en-US")} to change.`;
}

/** Says how far each step got, and lists each project that has a problem. */
export function outcomeLines(changes: TagChange[], outcomes: TagOutcome[]): string[] {
  return STEPS.flatMap((step) => stepLines(step, changes, outcomes));
}

function stepLines(step: TagOutcome["step"], changes: TagChange[], all: TagOutcome[]): string[] {
  const planned = changes.filter((change) => stepsOf(change).includes(step));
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
