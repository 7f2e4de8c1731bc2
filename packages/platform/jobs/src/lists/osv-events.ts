import { isObject } from "../fields.ts";
import { type Order, orderable } from "../versions/orders.ts";
import type { Range } from "../versions/range.ts";

interface Event {
  kind: string;
  version: string;
  /** The version as it is compared. Left out for "introduced": "0", which comes before every version. */
  normal: string | undefined;
}

/** In the order that they take at one version: a fix ends the range before, and `last_affected` the range after. */
const KINDS = ["fixed", "introduced", "last_affected", "limit"];

/** The ranges that OSV's evaluation gives for these events: https://ossf.github.io/osv-schema/#evaluation */
export function rangesOfEvents(given: unknown[], order: Order): Range[] {
  const compare = ({ normal: a }: Event, { normal: b }: Event): number =>
    a === undefined || b === undefined
      ? Number(b === undefined) - Number(a === undefined)
      : order.compare(a, b);
  const entries = given.flatMap((event) => Object.entries(isObject(event) ? event : { event }));
  const isUnlimited = entries.some(([kind, version]) => kind === "limit" && version === "*");
  const events = entries
    .filter(([kind]) => !(kind === "limit" && isUnlimited))
    .map(([kind, version]) => eventOf(kind, String(version), order))
    .sort((a, b) => compare(a, b) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));

  const ranges: Range[] = [];
  let open: Range | undefined;
  for (const { kind, version, normal } of events) {
    if (kind === "introduced") {
      open ??= normal === undefined ? [] : [{ operator: ">=", version }];
    } else if (open && kind !== "limit") {
      ranges.push([...open, { operator: kind === "fixed" ? "<" : "<=", version }]);
      open = undefined;
    }
  }
  if (open) ranges.push(open);
  if (ranges.length === 0) throw new Error('a range has no "introduced"');
  const limit = events.findLast(({ kind }) => kind === "limit");
  return limit ? ranges.map((range) => [...range, { operator: "<", version: limit.version }]) : ranges;
}

function eventOf(kind: string, version: string, order: Order): Event {
  if (!KINDS.includes(kind)) throw new Error(`a range has the unknown event "${kind}"`);
  if (kind === "introduced" && version === "0") return { kind, version, normal: undefined };
  const normal = orderable(version, order);
  if (normal === undefined) throw new Error(`a range has "${version}", which is not a version`);
  return { kind, version, normal };
}
