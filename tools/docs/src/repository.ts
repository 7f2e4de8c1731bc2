import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Model } from "@codesec/model";
import { loadModel } from "@codesec/model/load";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const require = createRequire(import.meta.url);

/** The model, with the document that it was made from, which the site offers for download. */
export interface Api extends Model {
  document: unknown;
}

export async function loadApi(
  file: string = require.resolve("@codesec/spec/dist/openapi.json"),
): Promise<Api> {
  const { model, documents } = await loadModel([file]);
  return { ...model, document: documents[0] };
}
