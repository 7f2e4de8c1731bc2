import type { Api } from "./api.ts";
import { compareDocuments, compareWithProvider, removal } from "./compare/documents.ts";
import { asDriftError, DriftError } from "./error.ts";
import { type Finding, pathShape, type Subject } from "./finding.ts";
import { fullPathsOf } from "./view/servers.ts";
import { type View, viewOf } from "./view/view.ts";

export interface DocumentOptions {
  /** Fetch what a `$ref` with a full URL points to. Without this, such a `$ref` is an error. */
  allowRemoteRefs?: boolean;
  /** For `checkProvider`: a folder that `codesec-generate` wrote, to check in place of this SDK's spec. */
  api?: string;
}

type Address = Pick<Subject, "method" | "path">;

/** With `wanted`, only routes that may be one of them are read, so that damage to the others does no harm. */
async function read(
  location: string,
  { allowRemoteRefs }: DocumentOptions,
  wanted?: Address[],
): Promise<View> {
  // An application that only uses the hook never needs a parser.
  const { loadContract } = await import("@codesec/model/load");
  const shapes = wanted?.map(({ method, path }) => ({ method, path: pathShape(path) }));
  // The start of a path may be in either side's server URL.
  const mayBe = (ours: Address, { method, path }: Address): boolean =>
    ours.method === method && (ours.path.endsWith(path) || path.endsWith(ours.path));
  const only =
    shapes &&
    (({ method, path }: Address): boolean => {
      const theirs = { method, path: pathShape(path) };
      return shapes.some((ours) => mayBe(ours, theirs));
    });
  const contract = await loadContract(location, { allowRemoteRefs, only }).catch(asDriftError);
  // A URL's password and query may be secret.
  return viewOf(contract, location.replace(/(?<=^https?:\/\/)[^/]*@|(?<=^https?:.*)[?#].*/gi, ""));
}

export async function readBoth(
  base: string,
  revision: string,
  options: DocumentOptions,
): Promise<[View, View]> {
  const [was, is] = [await read(base, options), await read(revision, options)];
  if ([was, is].some(({ routes, webhooks }) => routes.length + webhooks.length > 0)) return [was, is];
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
  return compareDocuments(...(await readBoth(base, revision, options)));
}

/**
 * Where the provider's published documents differ from the spec that the SDK was generated from.
 * Rejects with a `DriftError` if one cannot be read.
 */
export async function checkProvider(
  documents: readonly string[],
  options: DocumentOptions = {},
): Promise<Finding[]> {
  if (!Array.isArray(documents) || documents.length === 0)
    throw new DriftError("give a list of at least one document");
  // Comparing two documents needs no SDK, so the command loads ours only here.
  const { apiOf } = await import("./api.ts");
  return providerFindings(documents, { ...options, sdk: apiOf(options), rawRoutes: [] });
}

interface ProviderCheck extends DocumentOptions {
  sdk: Api;
  /** Routes that the SDK's spec lacks. All that can be checked is that the provider has them. */
  rawRoutes: Subject[];
}

export async function providerFindings(
  documents: readonly string[],
  check: ProviderCheck,
): Promise<Finding[]> {
  const { sdk, rawRoutes } = check;
  const views: View[] = [];
  for (const document of documents)
    views.push(await read(document, check, [...sdk.operations, ...rawRoutes]));
  const offered = new Set(
    views.flatMap(({ routes }) =>
      routes.flatMap(({ method, path, route }) =>
        [path, ...fullPathsOf(route)].map((one) => `${method} ${pathShape(one)}`),
      ),
    ),
  );
  const missing = rawRoutes.filter(({ method, path }) => !offered.has(`${method} ${pathShape(path)}`));
  return [...compareWithProvider(sdk, views), ...missing.map(removal)];
}
