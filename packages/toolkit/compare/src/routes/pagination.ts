import type { Operation } from "@codesec/model";
import type { Recorder } from "./recorder.ts";

/** What decides whether `.items` gives every item once. A page size or a total has findings of its own. */
const aspects = ["style", "cursor", "next", "items", "firstPage"] as const;

/** A list that gains a cursor may now come in parts, of which a program would take the first for the whole. */
export function gainedCursor({ inputs }: Operation, { pagination }: Partial<Operation>): boolean {
  const field = pagination?.cursor;
  return field !== undefined && !inputs.some(({ name }) => name === field || field.startsWith(`${name}.`));
}

export function comparePagination(base: Operation, revision: Partial<Operation>, recorder: Recorder): void {
  const place = { part: "pagination" } as const;
  const [was, is] = [base.pagination, revision.pagination];
  if (was && !is) recorder.note(place, { rule: "pagination-changed", kind: "misfit" });
  if (!was && gainedCursor(base, revision)) recorder.note(place, { rule: "not-judged", kind: "added" });
  if (!was || !is) return;
  // The provider may have added a second way to paginate, and kept the one that the SDK uses.
  const mayStillWork = is.cursor !== was.cursor && revision.inputs?.some(({ name }) => name === was.cursor);
  for (const aspect of aspects) {
    const [from, to] = [was[aspect]?.toString(), is[aspect]?.toString()];
    const isUnknown = aspect === "firstPage" && !(from && to);
    if (from === to || isUnknown) continue;
    recorder.note(place, {
      rule: mayStillWork ? "not-judged" : "pagination-changed",
      kind: "changed",
      aspect,
      from,
      to,
    });
  }
}
