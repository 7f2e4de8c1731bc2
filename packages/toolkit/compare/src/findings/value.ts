// What a difference says that something was or became. Baselines store these forms, so none may change.

/** A string is a name, a number, a URL or JSON, and never a phrase. */
export type Value =
  | string
  | Value[]
  | { anyOf: string[] }
  | { allOf: string[] }
  | { exclusive: string }
  | { style: string; explode: boolean }
  | Ways
  | Issuer
  | Branch;

/**
 * The ways to authenticate, each a list of what a caller presents: `http:bearer`, `header:x-key`, `query:key`,
 * `cookie:key`, `mutualTLS`, `unknown`, `scope:read`, or a scheme by its name, as in `scheme:Jwt`.
 */
export interface Ways {
  ways: string[][];
}

/** Where a caller gets its token, such as the `tokenUrl` of a flow. */
export interface Issuer {
  flow?: string;
  key: string;
  url: string;
}

/** A union's branch by what it holds, since its position and schema name mean nothing on the wire. */
export interface Branch {
  type: string;
  tag?: { name: string; value: string };
  fields?: string[];
  items?: Value;
  format?: string;
}

/** One value stands for itself. */
export function joined(how: "anyOf" | "allOf", values: Iterable<string>): Value {
  const all = [...new Set(values)].sort();
  return all.length === 1 ? `${all[0]}` : how === "anyOf" ? { anyOf: all } : { allOf: all };
}

export function wordsFor(value: Value): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(wordsFor).join(", ");
  if ("anyOf" in value) return value.anyOf.join(" or ") || "nothing";
  if ("allOf" in value) return value.allOf.join(" and ");
  if ("exclusive" in value) return `${value.exclusive} (exclusive)`;
  if ("style" in value) return `${value.style}${value.explode ? ", exploded" : ""}`;
  if ("url" in value) return [value.flow, value.key, value.url].filter(Boolean).join(" ");
  if ("type" in value) return branchWords(value);
  const ways = value.ways.map((way) => way.map(credentialWords).sort().join(" and ") || "nothing");
  return ways.sort().join(", or ");
}

function branchWords({ type, tag, fields, items, format }: Branch): string {
  if (tag) return `${type} with ${tag.name} ${tag.value}`;
  if (fields) return `${type} with ${fields.slice(0, 5).join(", ")}${fields.length > 5 ? ", …" : ""}`;
  return items ? `array of ${wordsFor(items)}` : format ? `${type} (${format})` : type;
}

function credentialWords(credential: string): string {
  const [kind = "", name = ""] = credential.split(/:(.*)/s);
  const words: Record<string, string> = {
    http: `a ${name} token`,
    mutualTLS: "a client certificate",
    unknown: "a credential",
    scope: `scope ${name}`,
    scheme: name,
  };
  return words[kind] ?? `a key in ${kind} ${name}`;
}
