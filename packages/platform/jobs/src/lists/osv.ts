import { compare, compareVersions, validate } from "compare-versions";
import { combine, orderableBound, splitBound, type Term } from "./bounds.ts";
import { ecosystemNamed } from "./ecosystems.ts";
import { parsePackageUrl } from "./package-url.ts";
import { checkedName, type Target } from "./target.ts";
import { oneVersion, type Versions } from "./versions.ts";

type Fields = Record<string, unknown>;
type Event = [kind: string, version: string];

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads one item of an OSV record's `affected`. https://ossf.github.io/osv-schema/ */
export function parseAffected(affected: unknown): Target[] {
  if (!isObject(affected) || !isObject(affected.package)) throw new Error("it names no package");
  const named = packageOf(affected.package);
  const allRanges = listIn(affected, "ranges").map((range) => (isObject(range) ? range : {}));
  const ranges = allRanges.filter(({ type }) => type !== "GIT").flatMap(intervalsOf);
  const listed = listIn(affected, "versions").map(String);
  if (listed.length + ranges.length === 0 && allRanges.length > 0) {
    throw new Error("it gives only commits, and the API knows only versions");
  }
  // A record may list hundreds of versions that its ranges hold anyway.
  const others = listed.filter((version) => !ranges.some((range) => holds(range, version)));
  const versions = [...ranges, ...others.map(oneVersion)];
  return [{ ...named, versions: versions.length > 0 ? versions : [{}] }];
}

function packageOf({ name, ecosystem: word, purl }: Fields): Omit<Target, "versions"> {
  if (typeof name !== "string" || name.trim() === "") {
    if (typeof purl === "string") return parsePackageUrl(purl);
    throw new Error("it names no package");
  }
  if (typeof word !== "string") return { name: checkedName(name.trim()), ecosystem: undefined };
  // A registry may follow a colon, as in "Maven:https://maven.google.com".
  const ecosystem = ecosystemNamed(word.replace(/:.*/, "").trim());
  if (!ecosystem) throw new Error(`its ecosystem is "${word}", which no lockfile holds`);
  return { name: checkedName(name.trim().replace(/^https:\/\/|(?<=\/.*)\.git$/g, "")), ecosystem };
}

function listIn(fields: Fields, key: string): unknown[] {
  const value = fields[key] ?? [];
  if (!Array.isArray(value)) throw new Error(`its "${key}" is not a list`);
  return value;
}

function intervalsOf(range: Fields): Versions[] {
  const intervals: Versions[] = [];
  let lower: Term[] | undefined;
  for (const [kind, version] of inOrder(listIn(range, "events").flatMap(eventsIn))) {
    if (kind === "introduced") {
      lower ??= version === "0" ? [] : orderableBound(">=", version);
    } else if (lower) {
      intervals.push(combine([...lower, ...orderableBound(kind === "fixed" ? "<" : "<=", version)]));
      lower = undefined;
    } else {
      throw new Error(`a range ends at ${version} with no "introduced" before it`);
    }
  }
  if (lower) intervals.push(combine(lower));
  if (intervals.length === 0) throw new Error("a range has no events");
  return intervals;
}

function eventsIn(event: unknown): Event[] {
  const entries = Object.entries(isObject(event) ? event : { event });
  const unknown = entries.find(([kind]) => !["introduced", "fixed", "last_affected", "limit"].includes(kind));
  if (unknown) throw new Error(`a range has the unknown event "${unknown[0]}"`);
  // A limit only narrows a range.
  return entries.filter(([kind]) => kind !== "limit").map(([kind, version]) => [kind, String(version)]);
}

/** Events may come in any order. At one version, a fix ends the range before, and `last_affected` the range after. */
function inOrder(events: Event[]): Event[] {
  if (!events.every(([, version]) => validate(version))) return events;
  const rank = ([kind]: Event): number => ["fixed", "introduced", "last_affected"].indexOf(kind);
  const isStart = ([kind, version]: Event): number => Number(kind === "introduced" && version === "0");
  return events.toSorted(
    (a, b) => isStart(b) - isStart(a) || compareVersions(a[1], b[1]) || rank(a) - rank(b),
  );
}

function holds({ versionLowerBound, versionUpperBound }: Versions, version: string): boolean {
  const bounds = [versionLowerBound, versionUpperBound].filter((bound) => bound !== undefined);
  return bounds.map(splitBound).every(([operator, limit]) => {
    const isPlain = /^v?\d+(\.\d+){0,3}$/.test(version);
    return isPlain && compare(version, limit, operator as "<" | "<=" | ">" | ">=");
  });
}
