import { reachable } from "../graph.ts";
import { own } from "../json.ts";
import { groupBy } from "../maps.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

const PREFIX = "#/schemas/";

/** A name as a step of a pointer in a URL's fragment. */
export function stepFor(name: string): string {
  const escaped = name.replaceAll("~", "~0").replaceAll("/", "~1");
  return escaped.replace(/[^\w.~\u0080-\uffff-]/g, (character) => encodeURIComponent(character));
}

export function refTo(name: string): { $ref: string } {
  return { $ref: PREFIX + stepFor(name) };
}

/** The name behind a schema's `$ref`. */
export function nameOf({ $ref }: Schema): string | undefined {
  const step = $ref?.slice(PREFIX.length);
  if (step === undefined || !/[%~]/.test(step)) return step;
  return decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
}

/** What a schema's `$ref` names: one hop. */
export function targetOf({ schemas }: NamedSchemas, schema: Schema): Schema | undefined {
  const name = nameOf(schema);
  return name === undefined ? undefined : own(schemas, name);
}

/** A `$ref` to each schema that a discriminator names. */
export function subtypesOf({ discriminator }: Schema): Schema[] {
  return discriminator ? Object.values(discriminator.mapping).map(($ref) => ({ $ref })) : [];
}

/** Follows `$ref`s to the end. Keywords beside one win over those behind it. */
export function resolve(model: NamedSchemas, schema: Schema): Schema {
  const target = targetOf(model, schema);
  if (!target) return schema;
  const { $ref, ...beside } = schema;
  return { ...resolve(model, target), ...beside };
}

/** Every schema that a value must meet, outermost first and unmerged: this one, its `$ref`'s and its `allOf`. */
export function conjuncts(model: NamedSchemas, schema: Schema): Schema[] {
  const found = new Set<Schema>();
  function add(part: Schema | undefined): void {
    if (!part || found.has(part)) return;
    found.add(part);
    add(targetOf(model, part));
    for (const inner of part.allOf ?? []) add(inner);
  }
  add(schema);
  return [...found];
}

/** Gives the names of the schemas that extend one through `allOf`, nearest first. */
export function descendantsIn(schemas: [name: string, Schema][]): (name: string) => string[] {
  const links = schemas.flatMap(([child, { allOf = [] }]) =>
    allOf.map((part) => ({ child, parent: nameOf(part) })),
  );
  const byParent = groupBy(links, ({ parent }) => parent);
  return (name) => [...reachable([name], (each) => byParent.get(each)?.map(({ child }) => child))].slice(1);
}
