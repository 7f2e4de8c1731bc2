import { type Fields, refuse } from "../checks.ts";

export function pathSegment(label: string, value: unknown): string {
  const isName = typeof value === "string" && !["", ".", ".."].includes(value);
  if (isName || Number.isSafeInteger(value)) {
    try {
      return encodeURIComponent(value as string);
    } catch {
      // Half of a surrogate pair has no encoding.
    }
  }
  refuse(`${label} must be a safe integer or a string, and not empty, "." or "..".`);
}

/** Fills a path's placeholders, each with exactly one segment. */
export function fillPath(template: string, values: Fields): string {
  const queryStart = withoutQuery(template).length;
  const target = template.replace(/{([^{}]+)}/g, (braces, name: string, at: number) => {
    // A query may hold JSON.
    const isText = at > queryStart && !(name in values);
    return isText ? braces : pathSegment(name, values[name]);
  });
  const path = withoutQuery(target);
  const isRooted = /^\/(?!\/)/.test(path);
  // URL parsers read a backslash as a slash, and drop white space and control characters. Each could hide a dot segment.
  const mayClimb = /\/(\.|%2e){1,2}(\/|$)|[^!-\uffff]|\\/i.test(path);
  if (!isRooted || mayClimb || target.includes("#")) {
    refuse('The path must be encoded, start with one "/" and have no "." or ".." segment.');
  }
  return target;
}

export function withoutQuery(target: string): string {
  return target.replace(/\?.*/s, "");
}
