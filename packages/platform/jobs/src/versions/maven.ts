// Maven's order of versions: https://maven.apache.org/pom.html#version-order-specification

/** A number, a qualifier, or all that follows a hyphen. */
type Item = bigint | string | Item[];

const RELEASE = "";
/** Any other qualifier comes after these, in alphabetical order. */
const QUALIFIERS = ["alpha", "beta", "milestone", "rc", "snapshot", RELEASE, "sp"];
const ALIASES = new Map([
  ["cr", "rc"],
  ["ga", RELEASE],
  ["final", RELEASE],
  ["release", RELEASE],
]);
/** These are short for a qualifier only when a number follows at once. */
const INITIALS = new Map([
  ["a", "alpha"],
  ["b", "beta"],
  ["m", "milestone"],
]);

export function compareMaven(a: string, b: string): number {
  return compareItems(parse(a.toLowerCase()), parse(b.toLowerCase()));
}

/** The leading numbers, or one qualifier, and then the rest as a list of its own. */
function parse(version: string): Item[] {
  const [head = "", numbers, word = ""] = /^(?:(\d+(?:\.\d+)*)|([^\d.-]*))/.exec(version) ?? [];
  const rest = version.slice(head.length);
  const qualifier = (/^\d/.test(rest) ? INITIALS.get(word) : undefined) ?? ALIASES.get(word) ?? word;
  const items: Item[] = numbers ? numbers.split(".").map(BigInt) : [qualifier];
  while (items.at(-1) === 0n || items.at(-1) === RELEASE) items.pop();
  const tail = rest === "" ? [] : parse(rest.replace(/^[.-]/, ""));
  return tail.length > 0 ? [...items, tail] : items;
}

function compareItems(a: Item | undefined, b: Item | undefined): number {
  const [left, right] = [a ?? paddingFor(b), b ?? paddingFor(a)];
  if (typeof left === "bigint" && typeof right === "bigint") return Number(left - right);
  if (typeof left === "string" && typeof right === "string") {
    return rankOf(left) - rankOf(right) || Number(left > right) - Number(left < right);
  }
  if (!Array.isArray(left) || !Array.isArray(right)) return kindOf(left) - kindOf(right);
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const order = compareItems(left[at], right[at]);
    if (order !== 0) return order;
  }
  return 0;
}

/** What the shorter version counts as having where the longer one has `item`. */
function paddingFor(item: Item | undefined): Item {
  if (Array.isArray(item)) return [];
  return typeof item === "string" ? RELEASE : 0n;
}

function rankOf(qualifier: string): number {
  return QUALIFIERS.includes(qualifier) ? QUALIFIERS.indexOf(qualifier) : QUALIFIERS.length;
}

/** A qualifier comes before a list, and a list before a number. */
function kindOf(item: Item): number {
  return ["string", "object", "bigint"].indexOf(typeof item);
}
