/** Past any of these a document is refused. The README states them. */
export const limits = {
  /** Of one document, with all the files that it refers to. */
  bytes: (50 * 2 ** 20) as number,
  files: 10_000,
  /** Of nested objects and lists, and of schemas composed through `$ref`, `allOf`, `oneOf` and `anyOf`. */
  depth: 500,
  /** Values that YAML aliases and merge keys may add to one file. */
  aliasValues: 1_000_000,
  fetchMs: 30_000,
};
