import { type Fields, refuse } from "../checks.ts";

// What could take a path elsewhere: no leading slash, a dot segment, or a backslash, which URL parsers read as
// a slash. They drop white space and control characters first, so those could hide a dot segment.
const ESCAPE = /^(?!\/(?!\/))|\/(\.|%2e){1,2}(\/|$)|[^!-\uffff]|\\/i;

export function pathSegment(name: string, value: unknown): string {
  if ((typeof value === "string" && !/^\.{0,2}$/.test(value)) || Number.isSafeInteger(value)) {
    try {
      return encodeURIComponent(value as string);
    } catch {
      // Half of a surrogate pair has no encoding.
    }
  }
  const advice =
    name === "deploymentId"
      ? " If input has no such key, it comes from createClient or CODESEC_DEPLOYMENT_ID."
      : "";
  refuse(`${name} must be a safe integer or a string, and not empty, "." or "..".${advice}`);
}

/** Fills a path's placeholders, each with exactly one segment. */
export function fillPath(template: string, values: Fields): string {
  const path = template.replace(/{([^{}]+)}/g, (_, name: string) => pathSegment(name, values[name]));
  if (ESCAPE.test(withoutQuery(path)) || path.includes("#"))
    refuse('The path must be encoded, start with one "/" and have no "." or ".." segment.');
  return path;
}

export function withoutQuery(path: string): string {
  return path.split("?", 1)[0] as string;
}
