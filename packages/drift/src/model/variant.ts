import { byKey, canonical, isRecord, type Json, list, record, text } from "../json.ts";
import { memo } from "../memo.ts";
import { boundOf } from "./bounds.ts";
import { assumedIn, type Document } from "./document.ts";
import { fingerprint } from "./fingerprint.ts";
import { conditions, fitsType, keywordsOfType, typeOfValue, typesIn, valuesIn } from "./keywords.ts";
import type { Field, Shape, Variant } from "./shape.ts";

interface Normaliser {
  document: Document;
  of(schemas: unknown[]): Shape;
}

/** The types, apart from null, that all the parts allow. */
export function typesOf(parts: Json[], isBranch: boolean): string[] {
  const stated = parts.map(typesIn).filter((types) => types !== undefined);
  const fitsAll = (type: string): boolean =>
    stated.every((types) => types.some((wider) => fitsType(type, wider)));
  let types = stated.flat().filter(fitsAll);
  // `type: object` round a $ref to a string is a generator's slip. In a union, it rules the branch out.
  if (types.length === 0 && !isBranch) types = stated.at(-1) ?? [];
  if (stated.length === 0)
    types = parts.map(valuesIn).find(Boolean)?.map(typeOfValue) ?? [impliedType(parts)];
  const covered = types.includes("number") ? ["null", "integer"] : ["null"];
  return [...new Set(types)].filter((type) => !covered.includes(type));
}

function impliedType(parts: Json[]): string {
  const used = (keyword: string): boolean => parts.some((part) => part[keyword] !== undefined);
  return Object.entries(keywordsOfType).find(([, keywords]) => keywords.some(used))?.[0] ?? "any";
}

/** Merges the parts into one description of the values of `type`. */
export function variantOf(shapes: Normaliser, parts: Json[], type: string): Variant {
  const all = (keyword: string): unknown[] =>
    parts.map((part) => part[keyword]).filter((v) => v !== undefined);
  const values = valuesOf(parts, type);
  const steps = type === "number" || type === "integer" ? all("multipleOf").map(Number) : [];
  const restrictions = new Set<string>();
  const contents = new Map<string, unknown[]>();
  const contain = (step: string, schema: unknown): number => memo(contents, step, () => []).push(schema);

  for (const keyword of conditions) {
    for (const value of all(keyword))
      restrictions.add(`"${keyword}" rule ${fingerprint(shapes.document, keyword, value)}`);
  }
  if (type === "string")
    for (const pattern of all("pattern")) restrictions.add(`pattern ${canonical(pattern)}`);
  if (type === "array") {
    if (all("uniqueItems").includes(true)) restrictions.add("uniqueItems");
    for (const items of all("items")) if (!Array.isArray(items)) contain("[]", items);
    // Protobuf generators put the enum of a list's items on the list.
    for (const listed of all("enum"))
      if (isOnly(parts, type) && isForItems(listed)) contain("[]", { enum: listed });
    for (const tuple of [...all("prefixItems"), ...all("items")]) {
      for (const [index, item] of list(tuple).entries()) contain(`[${index}]`, item);
    }
  }
  if (type === "object") {
    const others = [...all("additionalProperties"), ...all("unevaluatedProperties")];
    if (others.includes(false)) restrictions.add("additionalProperties: false");
    else
      for (const other of others) if (isRecord(other) && Object.keys(other).length > 0) contain(".*", other);
    for (const patterns of all("patternProperties")) {
      for (const [pattern, schema] of Object.entries(record(patterns))) contain(`./${pattern}/`, schema);
    }
  }
  return {
    type,
    values,
    closed: values !== undefined,
    format: text(all("format")[0]),
    min: boundOf(parts, type, 1),
    max: boundOf(parts, type, -1),
    multipleOf: steps.length > 0 ? Math.max(...steps) : undefined,
    restrictions,
    fields: type === "object" ? fieldsOf(shapes, parts) : new Map(),
    contents: new Map([...contents].sort(byKey).map(([step, schemas]) => [step, shapes.of(schemas)])),
    assumed: parts.flatMap(assumedIn),
  };
}

const isForItems = (values: unknown): boolean => list(values).some((value) => typeof value !== "object");

/** Whether a part allows this type alone, so that its enum can only be meant for it. */
function isOnly(parts: Json[], type: string): boolean {
  return parts.map(typesIn).some((types) => types?.filter((stated) => stated !== "null").join() === type);
}

/** `enum: [1, true]` under `type: string` has only lost its quotes, and `["1"]` under `integer` gained some. */
function requoted(value: unknown, type: string): unknown {
  if (typeof value === "object") return value;
  if (type === "string") return String(value);
  return /^-?\d+(\.\d+)?$/.test(`${value}`) ? Number(value) : value;
}

function valuesOf(parts: Json[], type: string): Set<string> | undefined {
  const only = isOnly(parts, type);
  const [first, ...others] = parts.map(valuesIn).flatMap((values) => {
    if (!values?.length || (only && type === "array" && isForItems(values))) return [];
    const fitting = values.filter((value) => (only ? value !== null : fitsType(typeOfValue(value), type)));
    return [new Set(fitting.map((value) => canonical(requoted(value, type))))];
  });
  const common = first && [...first].filter((value) => others.every((other) => other.has(value)));
  return !common || (type === "boolean" && common.length === 2) ? undefined : new Set(common.sort());
}

function fieldsOf(shapes: Normaliser, parts: Json[]): Map<string, Field> {
  const schemas = new Map<string, unknown[]>();
  for (const part of parts) {
    for (const [name, schema] of Object.entries(record(part.properties)))
      memo(schemas, name, () => []).push(schema);
  }
  const requiredBy = (some: Json[]): Set<string> =>
    new Set(some.flatMap((part) => list(part.required).map(String)));
  const required = requiredBy(parts);
  const certain = requiredBy(parts.filter((part) => !assumedIn(part).includes("required")));
  return new Map(
    [...schemas].sort(byKey).map(([name, all]) => [
      name,
      {
        shape: shapes.of(all),
        required: required.has(name),
        requiredByAssumption: required.has(name) && !certain.has(name),
      },
    ]),
  );
}

/** Branches of constants are one enum, and an enum beside a plain branch of its type is an open one. */
export function foldEnums(variants: Variant[]): Variant[] {
  if (variants.length < 2) return variants;
  const folded = variants.filter((variant) => !variant.values);
  for (const variant of variants) {
    if (!variant.values) continue;
    const hosts = folded.filter(
      (other) => other.type === variant.type && (other.closed || admits(other, variant)),
    );
    if (hosts.length === 0) folded.push(variant);
    for (const host of hosts) host.values = new Set([...(host.values ?? []), ...variant.values].sort());
  }
  return folded;
}

/** Beside a date, a pattern or a range, listed values such as "never" or -1 are extras and not examples. */
function admits(plain: Variant, listed: Variant): boolean {
  const limitsOf = ({ type, format, restrictions, min, max }: Variant): string[] =>
    [...restrictions, ...(type === "string" ? [format] : [min, max])].filter(Boolean).map(canonical);
  return limitsOf(plain).every((limit) => limitsOf(listed).includes(limit));
}
