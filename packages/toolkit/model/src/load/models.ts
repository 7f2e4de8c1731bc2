import { collect, ModelError, type Problem } from "../error.ts";
import type { Json } from "../json.ts";
import { type ModelOptions, modelOf } from "../operation/model.ts";
import { isVariable } from "../operation/profile.ts";
import type { Model } from "../types/model.ts";
import { type Document, documentOf, loadDocument } from "./document.ts";
import type { ReadOptions } from "./files.ts";

export interface LoadOptions extends ReadOptions, ModelOptions {
  /**
   * Files or URLs of OpenAPI overlays, applied in this order.
   * @example ["overlay.yaml"]
   */
  overlays?: readonly string[] | undefined;
}

export interface Loaded {
  model: Model;
  /** Each document in one piece, with the overlays applied. */
  documents: Json[];
  /** What is wrong, and cost no more than the operations that are skipped for it. */
  warnings: Problem[];
}

/** Makes one model of documents that are files, URLs or `<git ref>:<path>`. Rejects with a `ModelError`. */
export async function loadModel(locations: readonly string[], options: LoadOptions = {}): Promise<Loaded> {
  if (!Array.isArray(locations) || locations.length === 0)
    throw new TypeError("Give a list of at least one document.");
  const problems: Problem[] = [];
  const documents: Document[] = [];
  for (const location of locations) {
    const document = await loadDocument(location, options).catch((error) => collect(error, problems));
    if (document) documents.push(document);
  }
  if (problems.length > 0) throw new ModelError(problems);
  if (!options.overlays?.length) return loaded(documents, options);

  // Most runs have no overlay, and needn't load a JSONPath engine.
  const { applyOverlays } = await import("../overlay/apply.ts");
  const actions = await applyOverlays(documents, options.overlays, problems);
  try {
    const result = loaded(documents, options);
    result.model.overlays = actions;
    if (problems.length === 0) return result;
  } catch (error) {
    collect(error, problems);
  }
  throw new ModelError(problems);
}

/** The same for a parsed document that refers to no other file. */
export function buildModel(parsed: unknown, options: ModelOptions = {}): Loaded {
  return loaded([documentOf(parsed)], options);
}

function loaded(documents: Document[], options: ModelOptions): Loaded {
  const { envPrefix = false } = options;
  if (envPrefix !== false && !isVariable(envPrefix)) {
    throw new TypeError("envPrefix must be the start of a variable's name, such as ACME.");
  }
  return { ...modelOf(documents, options), documents: documents.map(({ root }) => root) };
}
