import { type Context, createContext, Script } from "node:vm";

let sandbox: { context: Context; script: Script } | undefined;
const undecidable = new Set<string>();
const mostMs = 1000;

/** Whether text matches a document's pattern. Undefined where JavaScript can't read it, or it backtracks without end. */
export function matches(pattern: string, text: string): boolean | undefined {
  if (undecidable.has(pattern)) return undefined;
  // Only a script can be given a time limit.
  sandbox ??= { context: createContext(), script: new Script('new RegExp(pattern, "u").test(text)') };
  try {
    return sandbox.script.runInContext(Object.assign(sandbox.context, { pattern, text }), {
      timeout: mostMs,
    });
  } catch {
    undecidable.add(pattern);
    return undefined;
  }
}
