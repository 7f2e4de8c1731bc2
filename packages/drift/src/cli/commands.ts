import { compareDocuments, withNewIds } from "../compare/documents.ts";
import { checkProvider, readBoth } from "../documents.ts";
import { type Finding, pathShape, routeOf } from "../finding.ts";
import { bundledOperations } from "../model/bundled.ts";
import type { Operation } from "../model/operation.ts";
import { selectOperations } from "../select/select.ts";
import type { LiveResult } from "../traffic/live.ts";
import type { Options } from "./options.ts";

export interface Check extends Partial<LiveResult> {
  findings: Finding[];
  /** Whether a route was asked for and looked at. The run says nothing of the others. */
  covers(route: string): boolean;
}

// Each command imports what only it needs (ajv, Babel, the client), to keep start-up short.
export const commands: Record<Options["command"], (options: Options) => Promise<Check>> = {
  async diff(options) {
    const [from = "", to = ""] = options.documents;
    const [base, revision] = await readBoth(from, to, options);
    const covers = coverOf(await chosen(options, [...withNewIds(base, revision), ...revision]));
    return { findings: compareDocuments(base, revision), covers };
  },

  async provider(options) {
    const covers = coverOf(await chosen(options, bundledOperations()));
    return { findings: await checkProvider(options.documents, options), covers };
  },

  async live(options) {
    const [{ createClient }, { checkLive }] = await Promise.all([
      import("@codesec/client"),
      import("../traffic/live.ts"),
    ]);
    const ours = bundledOperations();
    const operations = (await chosen(options, ours))?.map(routeOf);
    const result = await checkLive(createClient(), { operations });
    return { ...result, covers: coverOf(selectOperations(ours, result.checked)) };
  },
};

/** Undefined when no filter was given. Several filters add up. */
async function chosen({ operations, usedBy }: Options, known: Operation[]): Promise<Operation[] | undefined> {
  const named = operations && selectOperations(known, operations);
  if (usedBy.length === 0) return named;
  const { operationsUsedBy } = await import("../select/used-by.ts");
  return [...(named ?? []), ...operationsUsedBy(usedBy, known)];
}

function coverOf(operations: Operation[] | undefined): Check["covers"] {
  const routes = operations && new Set(operations.map(routeOf).map(pathShape));
  return (route) => routes?.has(pathShape(route)) ?? true;
}
