import { compareDocuments, compareWithProvider } from "./compare/documents.ts";
import { DriftError } from "./error.ts";
import type { Finding } from "./finding.ts";
import { bundledOperations } from "./model/bundled.ts";
import { type Operation, operationsOf } from "./model/operation.ts";

export interface DocumentOptions {
  /** Fetch what a `$ref` with a full URL points to. Without this, such a `$ref` is an error. */
  allowRemoteRefs?: boolean;
}

async function readOperations(
  location: string,
  options: DocumentOptions,
  ours?: Operation[],
): Promise<Operation[]> {
  // An application that only uses the hook never needs the loader.
  const { load } = await import("./load.ts");
  return operationsOf(await load(location, { ...options, lenient: Boolean(ours) }), ours);
}

export async function readBoth(
  base: string,
  revision: string,
  options: DocumentOptions,
): Promise<[Operation[], Operation[]]> {
  const [was, is] = [await readOperations(base, options), await readOperations(revision, options)];
  if (was.length + is.length > 0) return [was, is];
  throw new DriftError(`neither document has an operation, so there is nothing to compare`);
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
  const theirs: Operation[][] = [];
  for (const document of documents) theirs.push(await readOperations(document, options, bundledOperations()));
  return compareWithProvider(bundledOperations(), theirs);
}
