import { contractOf } from "@codesec/model";
import type { Api } from "./api.ts";
import { compareContracts, matchRoutes, recorderFor, removal, sideOf } from "./contracts.ts";
import { asDriftError, DriftError } from "./error.ts";
import { type Difference, pathShape, routeShape, type Subject } from "./findings/difference.ts";
import { distinct, type Finding, findingOf } from "./findings/finding.ts";
import { fullPathsOf } from "./routes/addresses.ts";
import type { Side } from "./routes/recorder.ts";
import { compareRoute } from "./routes/route.ts";
import { compareServers } from "./routes/servers.ts";

export interface DocumentOptions {
  /**
   * Fetch what a `$ref` with a full URL points to. Without this, such a `$ref` is an error.
   * @default false
   */
  allowRemoteRefs?: boolean;
}

/** With `wanted`, only routes that may be one of them are read, so that damage to the others does no harm. */
async function read(location: string, options: DocumentOptions, wanted?: Subject[]): Promise<Side> {
  // An application that only uses the hook never needs a parser.
  const { loadContract } = await import("@codesec/model/load");
  const shapes = wanted?.map(({ method, path }) => ({ method, path: pathShape(path) }));
  const only =
    shapes &&
    (({ method, path }: Subject): boolean => {
      const theirs = pathShape(path);
      // The start of a path may be in either side's server URL.
      return shapes.some(
        (ours) => ours.method === method && (ours.path.endsWith(theirs) || theirs.endsWith(ours.path)),
      );
    });
  const contract = await loadContract(location, { allowRemoteRefs: options.allowRemoteRefs, only }).catch(
    asDriftError,
  );
  // A URL's password and query may be secret.
  return sideOf(contract, location.replace(/(?<=^https?:\/\/)[^/]*@|(?<=^https?:.*)[?#].*/gi, ""));
}

export async function readBoth(
  base: string,
  revision: string,
  options: DocumentOptions,
): Promise<[Side, Side]> {
  const sides: [Side, Side] = [await read(base, options), await read(revision, options)];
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
  { model, name, partial }: Api,
  documents: readonly string[],
  { rawRoutes = [], ...options }: DocumentOptions & { rawRoutes?: Subject[] },
): Promise<Difference[]> {
  const ours = sideOf(contractOf(model), name);
  const missing = new Set<Subject>([...model.operations, ...rawRoutes]);
  const found: Difference[] = [];
  for (const document of documents) {
    const theirs = await read(document, options, [...model.operations, ...rawRoutes]);
    const { routes } = theirs.contract;
    const recorder = recorderFor([ours, theirs], { provider: true, partial }, found);
    for (const [was, is] of matchRoutes(model.operations, routes)) {
      missing.delete(was);
      const subject = { ...was, operationId: was.operationId ?? is.operationId };
      if (model.profile.baseUrl || !partial) compareServers(was, is, recorder.with({ subject }));
      compareRoute(was, is, recorder.with({ subject }));
    }
    const offered = routes.flatMap((route) =>
      [route.path, ...fullPathsOf(route)].map((path) => routeShape({ method: route.method, path })),
    );
    for (const route of rawRoutes) if (offered.includes(routeShape(route))) missing.delete(route);
  }
  return distinct([...found, ...[...missing].map(removal)]);
}
