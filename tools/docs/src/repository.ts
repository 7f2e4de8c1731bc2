import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { type Document, loadDocument, type Operation, readOperations } from "@codesec/generate";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const require = createRequire(import.meta.url);

export interface Tag {
  name: string;
  description?: string;
  "x-deprecated"?: object;
}

export interface Api {
  document: Document & { info: { title: string; description?: string }; tags?: Tag[] };
  operations: Operation[];
}

export async function loadApi(
  file: string = require.resolve("@codesec/spec/dist/openapi.json"),
): Promise<Api> {
  const document = (await loadDocument(file)) as Api["document"];
  return { document, operations: readOperations(document) };
}
