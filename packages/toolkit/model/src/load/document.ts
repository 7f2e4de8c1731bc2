import { ModelError, messageOf } from "../error.ts";
import { isRecord, type Json, record } from "../json.ts";
import { bundle } from "./bundle.ts";
import { Files, type ReadOptions } from "./files.ts";
import { checkLimits } from "./parse.ts";
import { findReferences } from "./references.ts";
import { isSwagger } from "./structure.ts";
import { convertSwagger } from "./swagger.ts";

/** An OpenAPI document in one piece. */
export interface Document {
  /** For messages. */
  name: string;
  root: Json;
  /** Where the parts that came from other files were written. */
  origins: Map<unknown, { file: string; pointer: string }>;
  /** Why a `$ref` leads nowhere, by its text. It harms only what reaches it. */
  failures: Map<string, string>;
  /** The overlay's action that wrote each key of an object. */
  edits: Map<unknown, Map<string, { file: string; pointer: string }>>;
  /** It was converted from Swagger 2.0. */
  wasSwagger?: boolean;
}

export type { ReadOptions };

/** Reads a file, a URL or `<git ref>:<path>`, and all that it refers to. */
export async function loadDocument(location: string, options: ReadOptions = {}): Promise<Document> {
  const files = new Files(location, options);
  try {
    return await documentIn(files);
  } finally {
    files.close();
  }
}

async function documentIn(files: Files): Promise<Document> {
  const entry = await files.openEntry();
  checkIsOpenApi(record(entry.content), entry.name);
  const document = bundle(entry, await findReferences(files, entry));
  try {
    if (document.origins.size > 0) checkLimits(document.root);
  } catch (error) {
    throw new ModelError([
      { file: entry.name, message: `with the files that it refers to, ${messageOf(error)}` },
    ]);
  }
  return isSwagger(document.root) ? convertSwagger(document) : document;
}

/** A parsed document that refers to no other file. */
export function documentOf(parsed: unknown): Document {
  const document: Document = {
    name: "the document",
    root: record(parsed),
    origins: new Map(),
    failures: new Map(),
    edits: new Map(),
  };
  checkIsOpenApi(document.root, document.name);
  if (isSwagger(document.root))
    throw new ModelError([
      { file: document.name, message: "is Swagger 2.0, which only loadModel and loadContract read" },
    ]);
  return document;
}

function checkIsOpenApi(root: Json, file: string): void {
  const message = whyNotOpenApi(root);
  if (message) throw new ModelError([{ file, message }]);
}

function whyNotOpenApi({ swagger, openapi, paths, components, webhooks }: Json): string | undefined {
  if (openapi === undefined && swagger === undefined)
    return 'is not an OpenAPI document: it has no "openapi" field';
  // Unquoted, 3.0 is the number 3.
  const isKnown =
    openapi === undefined ? /^2(\.0)?$/.test(String(swagger)) : /^3(\.[012](\.|$)|$)/.test(String(openapi));
  const version = openapi === undefined ? `Swagger ${swagger}` : `OpenAPI ${openapi}`;
  if (!isKnown) return `is ${version}; only Swagger 2.0 and OpenAPI 3.0 to 3.2 are read`;
  if (paths === undefined ? !components && !webhooks : !isRecord(paths)) return 'has no "paths" object';
  return undefined;
}
