// Swagger 2.0 as OpenAPI 3.0. A library converts it, and this file keeps what that would lose without a word.
import { messageOf, refuse } from "../error.ts";
import { isRecord, type Json, own, put, record, text } from "../json.ts";
import { limits } from "../limits.ts";
import type { Document } from "./document.ts";
import { localTarget } from "./pointer.ts";
import { structureVisitor } from "./structure.ts";

/** Carries a list's `collectionFormat` through the conversion. */
const FORMAT = "x-swagger-collection-format";
/** Carries a `$ref` that leads nowhere. */
const BROKEN = "x-swagger-broken-ref";
const STYLES: Record<string, string> = { csv: "form", ssv: "spaceDelimited", pipes: "pipeDelimited" };

export async function convertSwagger(document: Document): Promise<Document> {
  const { root, name } = document;
  // Most documents are OpenAPI 3, and needn't load the converter.
  const { default: converter } = await import("swagger2openapi");
  root.swagger = "2.0";
  root.paths = { ...record(root.paths), ...record(root["x-ms-paths"]) };
  delete root["x-ms-paths"];
  structureVisitor((node, kind) => prepare(node, kind, root))(root, "document");
  try {
    // With `text`, it doesn't write the whole document out as YAML first.
    const options = { patch: true, warnOnly: true, anchors: true, refSiblings: "preserve", text: name };
    const { openapi } = await converter.convertObj(root, options);
    structureVisitor(restore)(openapi, "document");
    return { ...document, root: openapi, origins: new Map(), wasSwagger: true };
  } catch (error) {
    return refuse(name, `is Swagger 2.0 that can't be converted: ${messageOf(error)}`);
  }
}

function prepare(node: Json, kind: string, root: Json): void {
  if (kind === "parameters" && node.type === "array" && record(node.items).type !== "file") {
    const format = text(node.collectionFormat) ?? "csv";
    const isConverted = node.in === "query" ? format !== "tsv" : node.in !== "formData" && format === "csv";
    if (!isConverted && format !== "multi") node[FORMAT] = format;
  }
  if ((kind !== "operation" && kind !== "path") || !Array.isArray(node.parameters)) return;
  const parameters = node.parameters.map((parameter) => writtenOut(record(parameter), root));
  node.parameters = parameters;
  // Whatever the document says that it consumes, no other format can carry a file.
  if (kind === "operation" && parameters.some((each) => each.in === "formData" && each.type === "file"))
    node.consumes = ["multipart/form-data"];
}

/** The library drops a parameter whose `$ref` it can't follow, and a DELETE would then go without its filter. */
function writtenOut(parameter: Json, root: Json): Json {
  let node: unknown = parameter;
  for (let hops = 0; isRecord(node) && "$ref" in node && hops < limits.depth; hops++)
    node = localTarget(root, String(node.$ref));
  if (isRecord(node) && !("$ref" in node)) return node === parameter ? node : structuredClone(node);
  return { name: "unknown", in: "query", type: "string", [BROKEN]: String(parameter.$ref) };
}

/** A format that OpenAPI 3 lacks becomes a style that it doesn't define, so the operation is listed as skipped. */
function restore(node: Json, kind: string): void {
  if (kind === "parameters" && node[FORMAT]) node.style = node[FORMAT];
  if (kind === "parameters" && node[BROKEN]) node.$ref = node[BROKEN];
  if (kind !== "media") return;
  for (const [name, field] of Object.entries(record(record(node.schema).properties))) {
    const format = text(record(field)[FORMAT]);
    if (!format) continue;
    node.encoding = record(node.encoding);
    put(record(node.encoding), name, { style: own(STYLES, format) ?? format, explode: false });
  }
}
