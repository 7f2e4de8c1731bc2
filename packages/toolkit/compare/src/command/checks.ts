// Each check imports what only it needs (Babel, the runtime), to keep start-up short.
import { profileOf, type Route } from "@codesec/model";
import type { Api } from "../api.ts";
import { compareContracts, matchRoutes } from "../contracts.ts";
import { compareWithProvider, readBoth } from "../documents.ts";
import { DriftError } from "../error.ts";
import {
  type Difference,
  labelOf,
  pathShape,
  routeOf,
  routeShape,
  type Subject,
  wholeDocument,
} from "../findings/difference.ts";
import type { Coverage } from "../report/formats.ts";
import { type Selection, selectOperations, selectWithRawRoutes } from "../select/select.ts";
import type { Flags } from "./flags.ts";

export interface Request extends Flags {
  documents: string[];
  loadApi(): Promise<Api>;
}

export interface Result extends Coverage {
  differences: Difference[];
  /** Whether a route was asked for and checked. The run says nothing of the others. */
  covers(route: string): boolean;
}

export async function diff(request: Request): Promise<Result> {
  const { operations, usedBy, documents } = request;
  if (request.api && !usedBy)
    throw new DriftError(
      "diff takes --api only with --used-by; to check that SDK against a document, use provider",
    );
  const sides = await readBoth(documents[0] ?? "", documents[1] ?? "", request);
  const [was = [], is = []] = sides.map(({ contract }) => [...contract.routes, ...contract.webhooks]);
  // An operation can be named by the id that either document gives it.
  const renamed = [...matchRoutes(was, is)].map(([route, { operationId }]) => ({ ...route, operationId }));
  const chosen: Route[] = operations ? selectOperations([...was, ...renamed, ...is], operations) : [];
  if (usedBy) {
    const used = await usedIn(usedBy, await request.loadApi());
    const found = [was, is].flatMap((routes) => [...matchRoutes(used, routes).values()]);
    if (found.length === 0)
      throw new DriftError(
        `--used-by ${usedBy.join(", ")}: the documents have none of the operations that it imports`,
      );
    chosen.push(...found);
  }
  const covers = coverOf(operations || usedBy ? [...chosen, wholeDocument] : undefined);
  const checked = was.filter((route) => covers(routeOf(route))).map(labelOf);
  return { differences: compareContracts(...sides), covers, checked };
}

export async function provider(request: Request): Promise<Result> {
  const api = await request.loadApi();
  const selection = await selectionOf(request, api);
  const { operations = api.model.operations, rawRoutes = [] } = selection ?? {};
  const reason = "the spec does not describe it, so all that was checked is that the provider has it";
  const skipped = rawRoutes.map((route) => ({ operationId: routeOf(route), reason, failed: false }));
  return {
    differences: await compareWithProvider(api, request.documents, { ...request, rawRoutes }),
    covers: coverOf(selection && [...operations, ...rawRoutes]),
    checked: operations.map(labelOf),
    skipped: skipped.length > 0 ? skipped : undefined,
  };
}

export async function live(request: Request): Promise<Result> {
  const api = await request.loadApi();
  const selection = await selectionOf(request, api);
  const { clientFrom, InputError } = await import("@codesec/runtime");
  const { nodeTransport } = await import("@codesec/runtime/node");
  const { probeOperations } = await import("../live/live.ts");
  try {
    const client = clientFrom(profileOf(api.model), { transport: nodeTransport() });
    const { checked, ...result } = await probeOperations(api, client, selection);
    return { ...result, checked: checked.map(labelOf), covers: coverOf(checked) };
  } catch (error) {
    if (!(error instanceof InputError) || api.model.profile.envPrefix) throw error;
    throw new DriftError(
      `${api.name} reads no environment variable, so live can't be given a base URL or a token. ` +
        "Generate it with --env-prefix ACME, and set ACME_BASE_URL and ACME_TOKEN.",
    );
  }
}

const usedIn = async (folders: string[], api: Api): Promise<Selection["operations"]> =>
  (await import("../select/used-by.ts")).operationsUsedBy(folders, api);

/** Undefined when no filter was given. Several filters add up. */
async function selectionOf({ operations, usedBy }: Flags, api: Api): Promise<Selection | undefined> {
  if (!operations && !usedBy) return undefined;
  const all = api.model.operations;
  const named = operations && selectWithRawRoutes(all, operations);
  const wanted = new Set([...(named?.operations ?? []), ...(usedBy ? await usedIn(usedBy, api) : [])]);
  return { operations: all.filter((operation) => wanted.has(operation)), rawRoutes: named?.rawRoutes ?? [] };
}

function coverOf(subjects: Subject[] | undefined): Result["covers"] {
  const routes = subjects && new Set(subjects.map(routeShape));
  return (route) => routes?.has(pathShape(route)) ?? true;
}
