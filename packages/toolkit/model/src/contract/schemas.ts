import { isRecord, type Json, list, mapValues, own, put, record, text } from "../json.ts";
import { pointerSteps } from "../load/pointer.ts";
import { isFrom31 } from "../load/structure.ts";
import { refTo } from "../schema/refs.ts";
import { SUBSCHEMAS } from "../schema/subschemas.ts";
import type { Schema } from "../types/schema.ts";
import { marksOf } from "./marks.ts";
import { isExtension, keys, unknownIn, word } from "./notes.ts";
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
const DISCRIMINATOR = keys("propertyName", "mapping");
const MAY_BE_BOOLEAN = new Set(["additionalProperties", "unevaluatedProperties", "unevaluatedItems"]);
/** Steps of a pointer that would tell nothing in a name. */
const STRUCTURE = /^(components|schemas?|properties|content|paths|definitions|\$defs|\w+\/[\w.+*-]+)$/;

export interface NamedSchema {
  node: unknown;
  schema: Schema;
  part: Part;
}

/** Turns a document's schemas into the model's. Whatever a `$ref` points to gets a name. */
export class SchemaReader {
  /** The schemas that have a discriminator. */
  readonly discriminated: Schema[] = [];
  readonly #reader: Reader;
  readonly #renames: ReadonlyMap<string, string>;
  readonly #ignoresSiblings: boolean;
  readonly #components: Json;
  readonly #nodes = new Map<string, unknown>();
  readonly #names = new Map<string, string>();

  constructor(reader: Reader, renames: ReadonlyMap<string, string>) {
    const { root } = reader.document;
    this.#reader = reader;
    this.#renames = renames;
    this.#ignoresSiblings = !isFrom31(root);
    this.#components = reader.follow(reader.follow(root.components).schemas);
    for (const [name, node] of Object.entries(this.#components)) this.#nodes.set(name, node);
  }

  /** The components, and all else that was referred to so far. */
  readNamed(): Map<string, NamedSchema> {
    const named = new Map<string, NamedSchema>();
    for (const [name, node] of this.#nodes) {
      const part = new Part();
      this.#reader.part = part;
      named.set(this.#renames.get(name) ?? name, { node, part, schema: this.read(node) });
    }
    return named;
  }

  read(node: unknown): Schema {
    if (node === false) return { not: {} };
    if (!isRecord(node)) return (node ?? true) === true ? {} : { "invalid:schema": node };
    const isRef = hasRef(node);
    // 3.0 ignores what stands beside a $ref. Authors still write annotations there, and mean them.
    const onlyAnnotations = isRef && this.#ignoresSiblings;
    const schema: Schema = isRef ? this.#refFor(node) : {};
    let isExtended = false;
    for (const keyword in node) {
      if (isExtension(keyword)) isExtended = true;
      else if (!onlyAnnotations || ANNOTATIONS.has(keyword)) this.#addKeyword(schema, node, keyword);
    }
    respell(schema, onlyAnnotations ? { example: node.example } : node);
    if (!onlyAnnotations && isRecord(node.discriminator)) {
      this.#addDiscriminator(schema, node.discriminator);
      this.discriminated.push(schema);
    }
    const marks = isExtended && marksOf(this.#reader, node);
    if (marks) schema.$marks = marks;
    const isNullable = node.nullable === true || (schema.allOf && list(node.allOf).some(onlyAddsNull));
    return isNullable ? withNull(schema) : schema;
  }

  #addKeyword(schema: Schema, node: Json, keyword: string): void {
    const value = node[keyword];
    // Older drafts spell a tuple as a list in `items`, with `additionalItems` for the rest.
    if (keyword === "items" && Array.isArray(value)) {
      schema.prefixItems = value.map((item) => this.read(item));
    } else if (keyword === "additionalItems") {
      if (Array.isArray(node.items)) schema.items = this.read(value);
    } else {
      const kept = this.#valueOf(node, keyword);
      if (kept !== undefined) put(schema, keyword, kept);
      else if (isInvalid(keyword, value)) schema[`invalid:${keyword}`] = value;
      if (!HOLDS.has(keyword) && !HOLDS_DATA.has(keyword)) this.#reader.unread.addTargets(schema, keyword);
    }
  }

  /** Nothing for a value of the wrong kind. */
  #valueOf(node: Json, keyword: string): unknown {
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
        if (keyword === "enum") for (const item of list(value)) this.#reader.checkSpelling(node, item);
        return Array.isArray(value) ? value : undefined;
      case "names":
        return Array.isArray(value) ? value.flatMap((name) => word(name) ?? []) : undefined;
      case "one":
        if (typeof value === "boolean") return MAY_BE_BOOLEAN.has(keyword) ? value : this.read(value);
        return isRecord(value) ? this.read(value) : undefined;
      case "list":
        return list(value).length > 0 ? list(value).map((below) => this.read(below)) : undefined;
      case "named":
        if (!isRecord(value)) return undefined;
        return mapValues(
          typeof value.$ref === "string" ? this.#reader.follow(value) : value,
          (below, name) => {
            this.#reader.checkSpelling(value, name);
            return this.read(below);
          },
        );
      default:
        return undefined;
    }
  }

  #refFor(node: Json): Schema {
    const target = this.#reader.targetOf(node);
    if (target === undefined) return {};
    const ref = String(node.$ref);
    const name = this.#names.get(ref) ?? this.#name(pointerSteps(ref.slice(1)), target);
    this.#names.set(ref, name);
    const renamed = this.#renames.get(name) ?? name;
    this.#reader.part.uses.add(renamed);
    return refTo(renamed);
  }

  #name(steps: string[], target: unknown): string {
    const last = steps.at(-1) ?? "";
    if (own(this.#components, last) === target) return last;
    const base = steps.filter((step) => !STRUCTURE.test(step)).join("-") || "schema";
    let name = base;
    for (let count = 2; this.#nodes.has(name) && this.#nodes.get(name) !== target; count++)
      name = `${base}-${count}`;
    this.#nodes.set(name, target);
    return name;
  }

  #addDiscriminator(schema: Schema, node: Json): void {
    const { propertyName, mapping } = node;
    const unread = unknownIn(node, DISCRIMINATOR) ?? {};
    if (!isRecord(mapping ?? {})) unread.mapping = mapping;
    const refs: Record<string, string> = {};
    for (const [value, written] of Object.entries(record(mapping))) {
      const name = String(written);
      const $ref = Object.hasOwn(this.#components, name) ? `#/components/${refTo(name).$ref.slice(2)}` : name;
      if (this.#reader.lookUp($ref) !== undefined) {
        put(refs, value, String(this.#refFor({ $ref }).$ref));
      } else {
        // What is valid doesn't depend on a mapping, so this is no damage.
        const message = `the discriminator's value "${value}" names no schema, and is left out`;
        this.#reader.warnings.push(this.#reader.fault(mapping, message, value));
        unread[`mapping of ${value}`] = written;
      }
    }
    schema.discriminator = { propertyName: text(propertyName) ?? "", mapping: refs };
    if (Object.keys(unread).length > 0) schema["invalid:discriminator"] = unread;
  }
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
