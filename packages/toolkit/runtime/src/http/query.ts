import { type Fields, isAbsent, isObject, refuse } from "../checks.ts";

export function appendQuery(target: string, pairs: string): string {
  return `${target}${target.includes("?") ? "&" : "?"}${pairs}`;
}

/** Adds scalars, and lists that repeat their name. */
export function withQuery(target: string, query: Fields = {}): string {
  let result = target;
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (isObject(value)) refuse(`The query's ${name} can't be an object.`);
      if (isAbsent(value)) continue;
      result = appendQuery(result, `${encodeURIComponent(name)}=${encodeURIComponent(value as string)}`);
    }
  }
  return result;
}
