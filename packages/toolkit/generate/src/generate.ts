import { existsSync } from "node:fs";
import { join } from "node:path";
import { MATURITIES, type Model, ModelError, type Problem, readModel } from "@codesec/model";
import { loadModel, type ReadOptions } from "@codesec/model/load";
import { type Emitter, emitFiles } from "./emit/emitter.ts";
import { typeNamesOf } from "./emit/type-names.ts";
import { EMITTERS } from "./emitters.ts";
import { FOLDER, type Layout } from "./layout.ts";
import type { Output } from "./output.ts";
import type { Packaging } from "./package/index.ts";
import type { StoredModel } from "./package/record.ts";

export interface GenerateOptions extends ReadOptions {
  /**
   * The SDK's folder. The `model.json` of an earlier run there keeps each name with its owner.
   *
   * @example "sdk"
   */
  out: string;
  /**
   * OpenAPI Overlays to apply first, in this order.
   *
   * @default []
   */
  overlays?: string[] | undefined;
  /**
   * Lets the client read `<PREFIX>_BASE_URL` and `<PREFIX>_TOKEN`. Without it, the client reads no variable.
   *
   * @example "ACME"
   */
  envPrefix?: string | undefined;
  /**
   * Makes the folder a package of this name, which can be published. A folder that is one stays one.
   *
   * @example "@acme/sdk"
   */
  package?: string | undefined;
  /**
   * Gives the package a command of this name, an MCP server and a sandbox. `envPrefix` then defaults to it.
   *
   * @example "acme"
   */
  bin?: string | undefined;
  /**
   * Whether a response's enum may hold values that the document doesn't list. Turn it off for a document that
   * marks its open enums itself, as `anyOf` the enum and any string.
   *
   * @default true
   */
  openEnums?: boolean | undefined;
  /**
   * Where the files go, for an SDK that is spread over several packages.
   *
   * @default one folder
   */
  layout?: Layout | undefined;
  /**
   * Emitters to run after the generator's own.
   *
   * @example [({ model }) => [{ file: "title.ts", statements: [`export default ${JSON.stringify(model.info.title)};`] }]]
   */
  emitters?: Emitter[] | undefined;
}

export interface Generated {
  model: Model;
  /** For `writeFiles` or `staleFiles`. */
  output: Output;
  warnings: Problem[];
}

/** Reads the documents, and gives the SDK's files without writing them. */
export async function generate(locations: string[], options: GenerateOptions): Promise<Generated> {
  const { out, openEnums = true, emitters = [] } = options;
  const { modelFile } = options.layout ?? FOLDER;
  const previous = previousModel(join(out, modelFile));
  const packaging = await packagingFor(options, previous);
  const layout = packaging?.layout ?? options.layout ?? FOLDER;
  // A document may not choose the variables itself, or it could ask for another API's token.
  const envPrefix = options.envPrefix ?? packaging?.envPrefix ?? false;
  const { documents, warnings, ...loaded } = await loadModel(locations, { ...options, envPrefix, previous });
  const model: StoredModel = packaging ? { ...loaded.model, package: packaging.record } : loaded.model;
  if (!model.operations.length && !model.skipped.length) {
    throw new ModelError(
      locations.map((file) => ({ file, message: "It describes no operation under paths." })),
    );
  }

  const names = typeNamesOf(model, previous?.typeNames);
  const all = [...EMITTERS, ...(packaging ? [packaging.emitter] : []), ...emitters];
  const { files, shared } = await emitFiles(all, { model, documents, layout, names, openEnums });
  const levels = MATURITIES.map((level) => layout.modules[level].file);
  const retired = [...levels, ...(packaging?.retired ?? [])].filter((file) => !files.has(file));
  return { model, warnings, output: { notice: layout.notice, files, retired, shared, modelFile } };
}

async function packagingFor(
  { out, package: name, bin }: GenerateOptions,
  previous: StoredModel | undefined,
): Promise<Packaging | undefined> {
  const wanted = name === undefined ? previous?.package : { name, bin };
  if (!wanted && bin !== undefined)
    throw new Error("--bin needs --package, which names the package that has it.");
  if (!wanted) return undefined;
  const { packagingOf } = await import("./package/index.ts");
  return packagingOf({ out, name: wanted.name, bin: bin ?? wanted.bin, previous });
}

function previousModel(file: string): StoredModel | undefined {
  try {
    return existsSync(file) ? readModel(file) : undefined;
  } catch (error) {
    // This run replaces a damaged one, such as one with a merge conflict.
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}
