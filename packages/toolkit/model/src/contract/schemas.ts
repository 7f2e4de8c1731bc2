import { isRecord, type Json, list, mapValues, own, put, record, text } from "../json.ts";
import { pointerSteps } from "../load/pointer.ts";
import { isFrom31 } from "../load/structure.ts";
import { cached } from "../maps.ts";
import { refTo } from "../schema/refs.ts";
import { SUBSCHEMAS } from "../schema/subschemas.ts";
import type { Schema } from "../types/schema.ts";
import { numbered } from "../words.ts";
import { marksOf } from "./marks.ts";
import { isExtension, unknownIn, word } from "./notes.ts";
import { hasRef, Part, type Reader } from "./reader.ts";
import { ANNOTATIONS, respell, withNull } from "./respell.ts";

const KEYWORDS = {
  ...SUBSCHEMAS,
  text: ["title", "description", "format", "pattern", "contentMediaType", "contentEncoding"],
  flag: ["deprecated", "readOnly", "writeOnly", "uniqueItems"],
  number: [
    ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength"],
    ...["minItems", "maxItems", "minProperties", "maxProperties", "minContains", "maxContains"],
  ],
  values: ["enum", "examples"],
  names: ["required"],
  // These are read apart, mean nothing on the wire, or only serve references, which are all resolved.
  apart: [
    ...["$ref", "type", "nullable", "example", "discriminator", "$marks", "externalDocs", "$comment"],
    ...["$id", "$anchor", "$defs", "definitions"],
  ],
};
const HOLDS = new Map(Object.entries(KEYWORDS).flatMap(([how, keys]) => keys.map((key) => [key, how])));
const HOLDS_DATA = new Set(["const", "default"]);
const MAY_BE_BOOLEAN = new Set(["additionalProperties", "unevaluatedProperties", "unevaluatedItems"]);
/** Steps of a pointer that would tell nothing in a name. */
const STRUCTURE = /^(components|schemas?|properties|content|paths|definitions|\$defs|\w+\/[\w.+*-]+)$/;

export interface NamedSchema {
  node: unknown;
  schema: Schema;
  part: Part;
}

/** The components, and all else that was referred to so far. */
export function readNamedSchemas(reader: Reader): Map<string, NamedSchema> {
  const named = new Map<string, NamedSchema>();
  for (const [name, node] of reader.namedNodes) {
    const part = new Part();
    reader.part = part;
    named.set(reader.renames.schemas.get(name) ?? name, { node, part, schema: readSchema(reader, node) });
  }
  return named;
}

/** Turns a document's schema into the model's. Whatever a `$ref` points to gets a name. */
export function readSchema(reader: Reader, node: unknown): Schema {
  if (node === false) return { not: {} };
  if (!isRecord(node)) return (node ?? true) === true ? {} : { "invalid:schema": node };
  const isRef = hasRef(node);
  // 3.0 ignores what stands beside a $ref. Authors still write annotations there, and mean them.
  const onlyAnnotations = isRef && !isFrom31(reader.document.root);
  const schema: Schema = isRef ? refFor(reader, node) : {};
  let isExtended = false;
  for (const keyword in node) {
    if (isExtension(keyword)) isExtended = true;
    else if (!onlyAnnotations || ANNOTATIONS.has(keyword)) addKeyword(reader, schema, [node, keyword]);
  }
  respell(schema, onlyAnnotations ? { example: node.example } : node);
  if (!onlyAnnotations && isRecord(node.discriminator)) addDiscriminator(reader, schema, node.discriminator);
  const marks = isExtended && marksOf(reader, node);
  if (marks) schema.$marks = marks;
  const isNullable = node.nullable === true || (schema.allOf && list(node.allOf).some(onlyAddsNull));
  return isNullable ? withNull(schema) : schema;
}

function addKeyword(reader: Reader, schema: Schema, [node, keyword]: [Json, string]): void {
  const value = node[keyword];
  // Older drafts spell a tuple as a list in `items`, with `additionalItems` for the rest.
  if (keyword === "items" && Array.isArray(value)) {
    schema.prefixItems = value.map((item) => readSchema(reader, item));
  } else if (keyword === "additionalItems") {
    if (Array.isArray(node.items)) schema.items = readSchema(reader, value);
  } else {
    const kept = keywordValue(reader, node, keyword);
    if (kept !== undefined) put(schema, keyword, kept);
    else if (isInvalid(keyword, value)) schema[`invalid:${keyword}`] = value;
    if (!HOLDS.has(keyword) && !HOLDS_DATA.has(keyword)) reader.unread.addTargets(schema, keyword);
  }
}

/** Nothing for a value of the wrong kind. */
function keywordValue(reader: Reader, node: Json, keyword: string): unknown {
  const value = node[keyword];
  switch (HOLDS.get(keyword)) {
    case undefined:
      return value;
    case "text":
      return word(value);
    case "flag":
      return typeof value === "boolean" ? value : undefined;
    case "number":
      return numberIn(value);
    case "values":
      if (keyword === "enum") for (const item of list(value)) reader.checkSpelling(node, item);
      return Array.isArray(value) ? value : undefined;
    case "names":
      return Array.isArray(value) ? value.flatMap((name) => word(name) ?? []) : undefined;
    case "one":
      if (typeof value === "boolean") return MAY_BE_BOOLEAN.has(keyword) ? value : readSchema(reader, value);
      return isRecord(value) ? readSchema(reader, value) : undefined;
    case "list":
      return list(value).length > 0 ? list(value).map((below) => readSchema(reader, below)) : undefined;
    case "named":
      if (!isRecord(value)) return undefined;
      return mapValues(typeof value.$ref === "string" ? reader.follow(value) : value, (below, name) => {
        reader.checkSpelling(value, name);
        return readSchema(reader, below);
      });
    default:
      return undefined;
  }
}

function refFor(reader: Reader, node: Json): Schema {
  const target = reader.targetOf(node);
  if (target === undefined) return {};
  const ref = String(node.$ref);
  const name = cached(reader.names, ref, () => nameFor(reader, pointerSteps(ref.slice(1)), target));
  const renamed = reader.renames.schemas.get(name) ?? name;
  reader.part.uses.add(renamed);
  return refTo(renamed);
}

function nameFor({ componentSchemas, namedNodes }: Reader, steps: string[], target: unknown): string {
  const last = steps.at(-1) ?? "";
  if (own(componentSchemas, last) === target) return last;
  const base = steps.filter((step) => !STRUCTURE.test(step)).join("-") || "schema";
  const name = numbered(base, (each) => namedNodes.has(each) && namedNodes.get(each) !== target);
  namedNodes.set(name, target);
  return name;
}

function addDiscriminator(reader: Reader, schema: Schema, node: Json): void {
  const { propertyName, mapping } = node;
  const unread = unknownIn(node, ["propertyName", "mapping"]) ?? {};
  if (!isRecord(mapping ?? {})) unread.mapping = mapping;
  const refs: Record<string, string> = {};
  for (const [value, written] of Object.entries(record(mapping))) {
    const name = String(written);
    const $ref = Object.hasOwn(reader.componentSchemas, name)
      ? `#/components/${refTo(name).$ref.slice(2)}`
      : name;
    if (reader.lookUp($ref) !== undefined) {
      put(refs, value, String(refFor(reader, { $ref }).$ref));
    } else {
      // What is valid doesn't depend on a mapping, so this is no damage.
      const message = `the discriminator's value "${value}" names no schema, and is left out`;
      reader.warnings.push(reader.fault(mapping, message, value));
      unread[`mapping of ${value}`] = written;
    }
  }
  schema.discriminator = { propertyName: text(propertyName) ?? "", mapping: refs };
  if (Object.keys(unread).length > 0) schema["invalid:discriminator"] = unread;
  reader.discriminated.push(schema);
}

/** Such a value is kept under another name: in sight of a comparison, and out of the way of validators. */
function isInvalid(keyword: string, value: unknown): boolean {
  if (keyword.startsWith("exclusiveM") && typeof value === "boolean") return false;
  if (keyword === "nullable") return typeof value !== "boolean";
  if (keyword === "discriminator") return !isRecord(value);
  return HOLDS.get(keyword) !== "apart" && !/^(title|description|examples)$/.test(keyword);
}

function numberIn(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

/** `allOf: [X, { nullable: true }]` is meant to overrule X. */
function onlyAddsNull(part: unknown): boolean {
  const isIdle = (key: string): boolean =>
    key === "nullable" || key === "example" || ANNOTATIONS.has(key) || isExtension(key);
  return record(part).nullable === true && Object.keys(record(part)).every(isIdle);
}
