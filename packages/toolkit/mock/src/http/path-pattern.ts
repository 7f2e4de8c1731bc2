import { placeholdersIn } from "@codesec/model";
import { Refusal } from "./refusal.ts";

/** Gives a path's decoded parameters, or nothing if the path is another. */
export type PathMatcher = (path: string) => Record<string, string> | undefined;

interface Hints {
  /** The parameters whose values may span segments. */
  withSlashes?: string[];
  /** Whether a parameter takes this value. It decides where `/files/{id}{ext}` is split. */
  fits?(name: string, value: string): boolean;
}

/** Bounds the work for a long segment that holds several parameters. */
const MOST_SPLITS = 1000;

export function pathMatcher(
  template: string,
  { withSlashes = [], fits = () => true }: Hints = {},
): PathMatcher {
  const names = placeholdersIn(template);
  // A URL escapes some characters that a document writes as they are.
  const [start = "", ...endings] = template
    .split(/\{[^{}]*\}/)
    .map((text) => text.replace(/[^!-~]+/g, encodeURIComponent));

  /** Each way to give the rest of a path to the parameters from `index` on, the longest values first. */
  function* splitsOf(rest: string, index: number): Generator<string[]> {
    const [name, ending = ""] = [names[index], endings[index]];
    if (name === undefined) {
      if (rest === "") yield [];
      return;
    }
    for (let end = withSlashes.includes(name) ? rest.length : `${rest}/`.indexOf("/"); end > 0; end--) {
      if (!rest.startsWith(ending, end)) continue;
      for (const others of splitsOf(rest.slice(end + ending.length), index + 1))
        yield [rest.slice(0, end), ...others];
    }
  }

  /** Where the schemas leave a choice, a parameter right after another starts at a mark, as `.json` does. */
  function meritOf(values: string[]): number {
    const fitting = values.filter((value, index) => fits(names[index] ?? "", value));
    const marked = values.filter((value, index) => endings[index - 1] === "" && /^\W/.test(value));
    return fitting.length * values.length + marked.length;
  }

  return (path) => {
    const splits: (string[] | undefined)[] = [];
    for (const split of path.startsWith(start) ? splitsOf(path.slice(start.length), 0) : [])
      if (splits.push(decoded(split)) === MOST_SPLITS) break;
    if (splits.length === 0) return undefined;
    const [first, ...others] = splits.filter((split) => split !== undefined);
    if (!first) throw new Refusal(400, "The path is not valid percent-encoding");
    const values = others.reduce((best, each) => (meritOf(each) > meritOf(best) ? each : best), first);
    return Object.fromEntries(names.map((name, index) => [name, values[index] ?? ""]));
  };
}

function decoded(values: string[]): string[] | undefined {
  try {
    return values.map(decodeURIComponent);
  } catch {
    return undefined;
  }
}
