import { type Fields, isObject } from "../checks.ts";

function patternOf(secret: string): RegExp {
  // Punctuation may come back escaped, as `\/`, `%2F` or `&#x2F;`. A short secret may be part of a word.
  const spelling = secret.replace(/\W/g, "\\W[\\w#/+=;]{0,5}?").replace(/\?$/, "");
  return new RegExp(secret.length < 8 ? `(?<!\\w)${spelling}(?!\\w)` : spelling, "gi");
}

/** An empty object to copy into, or nothing for a kind that we can't see inside, such as a `Request`. */
function blankFor(original: object): object | undefined {
  if (Array.isArray(original)) return [];
  if (isObject(original)) return {};
  return "stack" in original ? new Error() : undefined;
}

/**
 * A value without the secrets, at any depth: servers, proxies and libraries echo requests. The value is never
 * changed, since it may be the caller's own. Where it may hold a secret, the result is a copy.
 */
export function redact<T>(value: T, secrets: string[]): T {
  if (!secrets.length) return value;
  const patterns = secrets.map(patternOf);
  // A map is a queue that skips cycles, and needs no stack for a deep body.
  const copies = new Map<object, object>();
  let changed = false;

  function clean(text: string): string {
    const cleaned = patterns.reduce((rest, pattern) => rest.replace(pattern, "[redacted]"), text);
    if (cleaned !== text) changed = true;
    return cleaned;
  }

  function copyOf(item: unknown): unknown {
    if (typeof item === "string") return clean(item);
    if (!item || typeof item !== "object") return item;
    if (item instanceof Headers) {
      return new Headers([...item].map(([name, text]): [string, string] => [name, clean(text)]));
    }
    const copy = copies.get(item) ?? blankFor(item);
    if (copy) copies.set(item, copy);
    else changed = true;
    return copy ?? "[redacted]";
  }

  const result = copyOf(value);
  for (const [original, copy] of copies as Map<Fields, Fields>) {
    const inherited = copy instanceof Error ? ["name", "message"] : [];
    for (const key of [...inherited, ...Object.getOwnPropertyNames(original)]) {
      copy[clean(key)] = copyOf(original[key]);
    }
  }
  return changed ? (result as T) : value;
}
