import { existsSync } from "node:fs";
import { join } from "node:path";
import { MATURITIES, type Model, ModelError, type Problem, readModel } from "@codesec/model";
import { loadModel } from "@codesec/model/load";
import { clientExports } from "./emit/client.ts";
import { type Emitter, emitFiles } from "./emit/emitter.ts";
import { type Assignments, typeNamesOf } from "./emit/type-names.ts";
import { EMITTERS } from "./emitters.ts";
import { FOLDER, type Layout } from "./layout.ts";
import type { Output } from "./output.ts";

export interface GenerateOptions {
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
  const { out, overlays, envPrefix, openEnums = true, layout = FOLDER, emitters = [] } = options;
  const previous = previousModel(join(out, layout.modelFile));
  // A document may not choose the variables itself, or it could ask for another API's token.
  const { model, documents, warnings } = await loadModel(locations, {
    overlays,
    envPrefix: envPrefix ?? false,
    previous,
  });
  if (!model.operations.length && !model.skipped.length) {
    throw new ModelError(
      locations.map((file) => ({ file, message: "It describes no operation under paths." })),
    );
  }
  const names = typeNamesOf(model, { reserved: clientExports(model), previous: previous?.typeNames });
  const files = await emitFiles([...EMITTERS, ...emitters], { model, documents, layout, names, openEnums });
  const retired = MATURITIES.map((level) => layout.modules[level].file).filter((file) => !files.has(file));
  return { model, warnings, output: { notice: layout.notice, files, retired, modelFile: layout.modelFile } };
}

function previousModel(file: string): (Model & { typeNames?: Assignments }) | undefined {
  try {
    return existsSync(file) ? readModel(file) : undefined;
  } catch (error) {
    // This run replaces a damaged one, such as one with a merge conflict.
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}
