import { placeholdersIn } from "@codesec/model";
import { Refusal } from "./refusal.ts";

/** Gives a path's decoded parameters, or nothing if the path is another. */
export type PathMatcher = (path: string) => Record<string, string> | undefined;

/** `withSlashes` names the parameters whose values may span segments. */
export function pathMatcher(template: string, withSlashes: string[] = []): PathMatcher {
  const names = placeholdersIn(template);
  // A URL escapes some characters that a document writes as they are.
  const literals = template.split(/\{[^{}]*\}/).map((text) => text.replace(/[^!-~]+/g, encodeURIComponent));
  const [start = ""] = literals;
  let pattern: RegExp | undefined;
  function compile(): RegExp {
    const groups = names.map((name) => (withSlashes.includes(name) ? "(.+)" : "([^/]+)"));
    const parts = literals.map(
      (text, index) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") + (groups[index] ?? ""),
    );
    return new RegExp(`^${parts.join("")}$`);
  }

  return (path) => {
    if (!path.startsWith(start)) return undefined;
    pattern ??= compile();
    const match = pattern.exec(path);
    try {
      return match
        ? Object.fromEntries(names.map((name, index) => [name, decodeURIComponent(match[index + 1] ?? "")]))
        : undefined;
    } catch {
      throw new Refusal(400, "The path is not valid percent-encoding");
    }
  };
}
