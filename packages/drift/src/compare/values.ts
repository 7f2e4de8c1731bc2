import { type Bound, type Side, tightness, whole } from "../model/bounds.ts";
import type { Variant } from "../model/shape.ts";
import type { Change, Context } from "./rules.ts";

/** How the values allowed by two variants of compatible types differ, leaving aside what is inside them. */
export function* valueChanges(base: Variant, revision: Variant, context: Context): Generator<Change> {
  if (base.type !== revision.type) yield typeChange("type-changed", base.type, revision.type);
  yield* enumChanges(base, revision, context);
  yield* formatChanges(base.format, revision.format);
  yield* boundChanges(1, base.min, revision.min, [base, revision]);
  yield* boundChanges(-1, base.max, revision.max, [base, revision]);

  const [was, is] = [base, revision].map(
    ({ multipleOf, type }) => multipleOf ?? (type === "integer" ? 1 : undefined),
  );
  if (was !== is && base.multipleOf !== revision.multipleOf) {
    const looser =
      is === undefined || (was !== undefined && Math.abs(was / is - Math.round(was / is)) < 1e-9);
    yield constraint(!looser, "multipleOf", base.multipleOf, revision.multipleOf);
  }
  for (const added of without(revision.restrictions, base.restrictions)) {
    yield { rule: "constraint-tightened", says: `must now meet ${added}`, keyword: keywordOf(added) };
  }
  const kept = [...without(revision.restrictions, base.restrictions)].map(keywordOf);
  for (const removed of without(base.restrictions, revision.restrictions)) {
    if (!kept.includes(keywordOf(removed)))
      yield { rule: "constraint-loosened", says: `need no longer meet ${removed}` };
  }
}

const keywordOf = (restriction: string): string | undefined => /\w+/.exec(restriction)?.[0];

const without = (all: Set<string> | undefined, some: Set<string> | undefined): string[] =>
  [...(all ?? [])].filter((value) => !some?.has(value));

export function typeChange(rule: Change["rule"], from: string, to: string): Change {
  return { rule, says: `changed type from ${from} to ${to}` };
}

function constraint(tighter: boolean, keyword: string, from: unknown, to: unknown): Change {
  const how = tighter ? "tightened" : "loosened";
  return {
    rule: `constraint-${how}`,
    says: `had ${keyword} ${how} from ${from ?? "none"} to ${to ?? "none"}`,
    keyword,
  };
}

function* enumChanges(base: Variant, revision: Variant, { provider }: Context): Generator<Change> {
  // Our open enums list the values that we know of, so a provider's full list imposes nothing new.
  if (revision.closed && !base.closed && !(provider && base.values)) {
    yield { rule: "enum-imposed", says: `is now limited to ${[...(revision.values ?? [])].join(", ")}` };
  } else if (revision.closed) {
    for (const value of without(base.values, revision.values)) {
      yield { rule: "enum-value-removed", says: `lost the value ${value}` };
    }
  }
  if (base.closed && !revision.closed) {
    yield { rule: "enum-lifted", says: "is no longer limited to its listed values" };
  } else if (base.values) {
    for (const value of without(revision.values, base.values)) {
      yield {
        rule: base.closed ? "enum-value-added" : "open-enum-value-added",
        says: `gained the value ${value}`,
      };
    }
  }
}

// Formats that servers enforce and programs parse. Others, such as `int64` on a string, are only hints.
const strictFormat = /^(date|time|date-time|duration|uuid|email|hostname|ipv4|ipv6|uri|byte|binary)$/;
const widenings = ["int32 int64", "float double"];

function* formatChanges(was: string | undefined, is: string | undefined): Generator<Change> {
  if (was === is) return;
  if (widenings.includes(`${was} ${is}`)) yield typeChange("type-widened", `${was}`, `${is}`);
  else if (widenings.includes(`${is} ${was}`)) yield typeChange("type-narrowed", `${was}`, `${is}`);
  else if (!strictFormat.test(was ?? "") && !strictFormat.test(is ?? "")) return;
  else if (was && is) yield { rule: "format-changed", says: `changed format from ${was} to ${is}` };
  else yield constraint(is !== undefined, "format", was, is);
}

function* boundChanges(
  side: Side,
  was: Bound | undefined,
  is: Bound | undefined,
  both: Variant[],
): Generator<Change> {
  const integers = both.some(({ type }) => type === "integer");
  const [from, to] = [was, is].map((bound) => (bound && integers ? whole(bound, side) : bound));
  const tighter = tightness(side, to, from);
  const show = (bound: Bound | undefined): string | undefined =>
    bound && `${bound.value}${bound.exclusive ? " (exclusive)" : ""}`;
  if (tighter !== 0) yield constraint(tighter > 0, `${(was ?? is)?.keyword}`, show(was), show(is));
}
