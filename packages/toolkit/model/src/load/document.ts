import { messageOf, refuse } from "../error.ts";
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

/** Reads a file, a URL or `<git ref>:<path>`, and all that it refers to. */
export async function loadDocument(location: string, options: ReadOptions = {}): Promise<Document> {
  const files = new Files(location, options);
  try {
    const entry = await files.openEntry();
    const document = checkedDocument(entry.name, record(entry.content));
    bundle(document, entry, await findReferences(files, entry));
    if (document.origins.size > 0) checkGrowth(document, "the files that it refers to");
    return isSwagger(document.root) ? await convertSwagger(document) : document;
  } finally {
    files.close();
  }
}

/** A parsed document that refers to no other file. */
export function documentOf(parsed: unknown): Document {
  const document = checkedDocument("the document", record(parsed));
  if (isSwagger(document.root))
    refuse(document.name, "is Swagger 2.0, which only loadModel and loadContract read");
  return document;
}

/** Refuses a document that additions have taken past the limits on depth and repetition. */
export function checkGrowth({ root, name }: Document, additions: string): void {
  try {
    checkLimits(root);
  } catch (error) {
    refuse(name, `with ${additions}, ${messageOf(error)}`);
  }
}

function checkedDocument(name: string, root: Json): Document {
  const { swagger, openapi, paths, components, webhooks } = root;
  if (openapi === undefined && swagger === undefined)
    refuse(name, 'is not an OpenAPI document: it has no "openapi" field');
  // Unquoted, 3.0 is the number 3.
  const isKnown =
    openapi === undefined ? /^2(\.0)?$/.test(String(swagger)) : /^3(\.[012](\.|$)|$)/.test(String(openapi));
  const version = openapi === undefined ? `Swagger ${swagger}` : `OpenAPI ${openapi}`;
  if (!isKnown) refuse(name, `is ${version}; only Swagger 2.0 and OpenAPI 3.0 to 3.2 are read`);
  if (paths === undefined ? !components && !webhooks : !isRecord(paths))
    refuse(name, 'has no "paths" object');
  return { name, root, origins: new Map(), failures: new Map(), edits: new Map() };
}
