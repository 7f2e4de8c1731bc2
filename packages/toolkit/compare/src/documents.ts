import { contractOf } from "@codesec/model";
import type { Api } from "./api.ts";
import { compareContracts, matchRoutes, recorderFor, removal, sideOf } from "./contracts.ts";
import { asDriftError, DriftError } from "./error.ts";
import { type Difference, pathShape, routeShape, type Subject } from "./findings/difference.ts";
import { distinct, type Finding, findingOf } from "./findings/finding.ts";
import { fullPathsOf } from "./routes/addresses.ts";
import { comparePagination } from "./routes/pagination.ts";
import type { Side } from "./routes/recorder.ts";
import { compareRoute } from "./routes/route.ts";
import { compareServers } from "./routes/servers.ts";

export interface DocumentOptions {
  /**
   * Fetch what a `$ref` with a full URL points to. Without this, such a `$ref` is an error.
   * @default false
   */
  allowRemoteRefs?: boolean;
  /**
   * Follow a `$ref` to an absolute path, or out of both the document's folder and the working directory.
   * @default false
   */
  allowOutsideRefs?: boolean;
}

// A URL's password and query may be secret.
const printable = (location: string): string =>
  location.replace(/(?<=^https?:\/\/)[^/]*@|(?<=^https?:.*)[?#].*/gi, "");

// An application that only uses the hook never needs a parser.
const loader = (): Promise<typeof import("@codesec/model/load")> => import("@codesec/model/load");

export async function readBoth(
  base: string,
  revision: string,
  options: DocumentOptions,
): Promise<[Side, Side]> {
  const { loadContract } = await loader();
  const read = async (location: string): Promise<Side> =>
    sideOf(await loadContract(location, options).catch(asDriftError), printable(location));
  const sides: [Side, Side] = [await read(base), await read(revision)];
  if (sides.some(({ contract }) => contract.routes.length + contract.webhooks.length > 0)) return sides;
  throw new DriftError("neither document has an operation, so there is nothing to compare");
}

/**
 * What changed between two OpenAPI documents, each a file, a URL or `<git ref>:<path>`.
 * Rejects with a `DriftError` if either cannot be read.
 */
export async function diffDocuments(
  base: string,
  revision: string,
  options: DocumentOptions = {},
): Promise<Finding[]> {
  return compareContracts(...(await readBoth(base, revision, options))).map(findingOf);
}

/**
 * Where the provider's published documents differ from the spec that the SDK was generated from.
 * Rejects with a `DriftError` if one cannot be read.
 */
export async function checkProvider(
  api: Api,
  documents: readonly string[],
  options: DocumentOptions = {},
): Promise<Finding[]> {
  if (!Array.isArray(documents) || documents.length === 0)
    throw new DriftError("give a list of at least one document");
  return (await compareWithProvider(api, documents, options)).map(findingOf);
}

/** Each document that has an operation must fit it. Of `rawRoutes`, which the spec lacks, only presence is checked. */
export async function compareWithProvider(
  { model, name, partial, openEnums }: Api,
  documents: readonly string[],
  { rawRoutes = [], ...options }: DocumentOptions & { rawRoutes?: Subject[] },
): Promise<Difference[]> {
  const ours = sideOf(contractOf(model), name);
  const missing = new Set<Subject>([...model.operations, ...ours.contract.webhooks, ...rawRoutes]);
  const found: Difference[] = [];
  const { loadRevision } = await loader();
  const wanted = [...missing].map(({ method, path }) => ({ method, path: pathShape(path) }));
  // Damage to a route that the SDK doesn't call does no harm. The start of a path may be in either side's server URL.
  const only = ({ method, path }: Subject): boolean => {
    const theirs = pathShape(path);
    return wanted.some(
      (one) => one.method === method && (one.path.endsWith(theirs) || theirs.endsWith(one.path)),
    );
  };
  for (const document of documents) {
    const revision = await loadRevision(document, model, { ...options, only }).catch(asDriftError);
    const theirs = sideOf(contractOf(revision), printable(document));
    const { routes } = theirs.contract;
    const recorder = recorderFor([ours, theirs], { provider: true, partial, openEnums }, found);
    for (const [was, is] of matchRoutes(model.operations, routes)) {
      missing.delete(was);
      const subject = { ...was, operationId: was.operationId ?? is.operationId };
      if (model.profile.baseUrl || !partial) compareServers(was, is, recorder.with({ subject }));
      compareRoute(was, is, recorder.with({ subject }));
      // The provider's document can't be expected to repeat an `x-pagination` that only the SDK's spec had.
      if (!was.pagination || model.overlays || was.evidence?.pagination || statesPagination(is))
        comparePagination(was, is, recorder.with({ subject }));
    }
    for (const [was, is] of matchRoutes(ours.contract.webhooks, theirs.contract.webhooks)) {
      missing.delete(was);
      compareRoute(was, is, recorder.with({ subject: was }).reversed());
    }
    const offered = routes.flatMap((route) =>
      [route.path, ...fullPathsOf(route)].map((path) => routeShape({ method: route.method, path })),
    );
    for (const route of rawRoutes) if (offered.includes(routeShape(route))) missing.delete(route);
  }
  return distinct([...found, ...[...missing].map(removal)]);
}

const statesPagination = ({ pagination, evidence }: Subject): boolean =>
  pagination !== undefined && !evidence?.pagination;
