import type { Api } from "../api.ts";
import { compareDocuments, withNewIds } from "../compare/documents.ts";
import { providerFindings, readBoth } from "../documents.ts";
import { type Finding, pathShape, routeOf, type Subject, wholeDocument } from "../finding.ts";
import type { Coverage } from "../report/formats.ts";
import { selectOperations, selectWithRawRoutes } from "../select/select.ts";
import type { RouteView } from "../view/view.ts";
import type { Options } from "./options.ts";

export interface Check extends Coverage {
  findings: Finding[];
  /** Whether a route was asked for and looked at. The run says nothing of the others. */
  covers(route: string): boolean;
}

const nameOf = (subject: Subject): string => subject.id ?? routeOf(subject);

// Each command imports what only it needs (ajv, Babel, the runtime), to keep start-up short.
export const commands: Record<Options["command"], (options: Options) => Promise<Check>> = {
  async diff(options) {
    const [from = "", to = ""] = options.documents;
    const [base, revision] = await readBoth(from, to, options);
    const [was, is] = [
      [...base.routes, ...base.webhooks],
      [...revision.routes, ...revision.webhooks],
    ];
    const known = [...withNewIds(was, is), ...is];
    const named = options.operations && selectOperations(known, options.operations);
    const chosen =
      options.usedBy.length > 0
        ? [...(named ?? []), ...(await used(options, await sdkOf(options), known))]
        : named;
    const covers = coverOf(chosen && [...chosen, wholeDocument]);
    const checked = was.filter((view) => covers(routeOf(view))).map(nameOf);
    return { findings: compareDocuments(base, revision), covers, checked };
  },

  async provider(options) {
    const sdk = await sdkOf(options);
    const { operations = sdk.operations, rawRoutes = [] } = (await chosenOf(options, sdk)) ?? {};
    const findings = await providerFindings(options.documents, { ...options, sdk, rawRoutes });
    const isFiltered = options.operations !== undefined || options.usedBy.length > 0;
    const reason = "the spec does not describe it, so all that was checked is that the provider has it";
    const skipped = rawRoutes.map((route) => ({ operationId: routeOf(route), reason, failed: false }));
    return {
      findings,
      covers: coverOf(isFiltered ? [...operations, ...rawRoutes] : undefined),
      checked: operations.map(nameOf),
      skipped: skipped.length > 0 ? skipped : undefined,
    };
  },

  async live(options) {
    const [{ clientFor }, { probeOperations }] = await Promise.all([
      import("./client.ts"),
      import("../traffic/live.ts"),
    ]);
    const sdk = await sdkOf(options);
    const chosen = await chosenOf(options, sdk);
    const result = await probeOperations(clientFor(sdk), sdk, chosen);
    return {
      ...result,
      covers: coverOf(sdk.operations.filter((view) => result.checked.includes(nameOf(view)))),
    };
  },
};

async function sdkOf(options: Options): Promise<Api> {
  return (await import("../api.ts")).apiOf(options);
}

async function used<Known extends RouteView>(
  { usedBy }: Options,
  sdk: Api,
  known: Known[],
): Promise<Known[]> {
  return usedBy.length > 0 ? (await import("../select/used-by.ts")).operationsUsedBy(usedBy, sdk, known) : [];
}

/** Undefined when no filter was given. Several filters add up. */
async function chosenOf(
  options: Options,
  sdk: Api,
): Promise<{ operations: Api["operations"]; rawRoutes: Subject[] } | undefined> {
  const named = options.operations && selectWithRawRoutes(sdk.operations, options.operations);
  if (!named && options.usedBy.length === 0) return undefined;
  const wanted = new Set([...(named?.operations ?? []), ...(await used(options, sdk, sdk.operations))]);
  return { operations: sdk.operations.filter((view) => wanted.has(view)), rawRoutes: named?.rawRoutes ?? [] };
}

function coverOf(subjects: Subject[] | undefined): Check["covers"] {
  const routes = subjects && new Set(subjects.map(routeOf).map(pathShape));
  return (route) => routes?.has(pathShape(route)) ?? true;
}
