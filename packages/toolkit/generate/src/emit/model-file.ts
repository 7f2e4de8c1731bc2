import type { Context, TextFile } from "./emitter.ts";

/**
 * A model as JSON, with a line for each operation and schema: small, and its diffs say what changed.
 * JSON has no comments, so the first key carries the notice.
 */
export function emitModelFile({ model, names, layout }: Context): TextFile[] {
  const entries = Object.entries({ ...model, typeNames: names.assignments() })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${spread(value)}`);
  const text = `{ "generated": ${JSON.stringify(layout.notice)},\n${entries.join(",\n")}\n}\n`;
  return [{ file: layout.modelFile, text }];
}

function spread(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `\n    ${isList ? "" : `${JSON.stringify(key)}: `}${JSON.stringify(item)}`);
  const inside = lines.length ? `${lines.join(",")}\n  ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}
