import { resolve } from "node:path";
import { checkModel, type Model, readModel } from "@codesec/model";
import type { Context } from "../context.ts";

/** The API that a run is about. */
export interface Api {
  model: Model;
  /** What `--api` named. Ours has none. */
  folder: string | undefined;
}

export async function openApi({ cwd }: Pick<Context, "cwd">, folder: string | undefined): Promise<Api> {
  if (folder !== undefined) return { model: readModel(resolve(cwd, folder)), folder };
  // `require` reads JSON on every Node that we run on, with no warning.
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return { model: checkModel(require("@codesec/types/model.json")), folder };
}
