import { cached } from "../maps.ts";

const compiled = new Map<string, RegExp | undefined>();

/** Nothing for a pattern in a dialect that JavaScript can't read, which then rules nothing out. */
export function patternOf(source: string): RegExp | undefined {
  return cached(compiled, source, () => compile(source, "u") ?? compile(source, ""));
}

function compile(source: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}
