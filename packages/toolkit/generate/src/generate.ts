import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Model, ModelError, type Problem, readModel } from "@codesec/model";
import { loadModel } from "@codesec/model/load";
import { emitFolder } from "./emit/folder.ts";
import type { Assignments } from "./emit/type-names.ts";
import type { Output } from "./output.ts";

export interface GenerateOptions {
  /** The SDK's folder. The `model.json` of an earlier run there keeps each name with its owner. */
  out: string;
  overlays?: string[] | undefined;
  envPrefix?: string | undefined;
}

export interface Generated {
  model: Model;
  /** For `writeFiles` or `staleFiles`. */
  output: Output;
  warnings: Problem[];
}

/** Reads the documents, and gives the SDK's files without writing them. */
export async function generate(documents: string[], options: GenerateOptions): Promise<Generated> {
  const { out, overlays, envPrefix } = options;
  const previous = await previousModel(out);
  // A document may not choose the variables itself, or it could ask for another API's token.
  const { model, warnings } = await loadModel(documents, {
    overlays,
    envPrefix: envPrefix ?? false,
    previous,
  });
  if (!model.operations.length && !model.skipped.length) {
    throw new ModelError(
      documents.map((file) => ({ file, message: "It describes no operation under paths." })),
    );
  }
  return { model, warnings, output: emitFolder(model, previous?.typeNames ?? undefined) };
}

async function previousModel(folder: string): Promise<(Model & { typeNames?: Assignments }) | undefined> {
  const file = join(folder, "model.json");
  try {
    return existsSync(file) ? await readModel(file) : undefined;
  } catch (error) {
    // A damaged one, as after a merge conflict, is mended by this very run.
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}
