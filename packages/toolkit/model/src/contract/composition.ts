import { put, record } from "../json.ts";
import { limits } from "../limits.ts";
import { cached } from "../maps.ts";
import { descendantsIn, nameOf, refTo, targetOf } from "../schema/refs.ts";
import type { Discriminator, NamedSchemas, Schema } from "../types/schema.ts";
import type { Fault } from "./faults.ts";
import { word } from "./notes.ts";
import { CIRCLE, type Reader } from "./reader.ts";
import type { NamedSchema } from "./schemas.ts";

/** Empties each named schema that no helper could follow to its end, and marks it as damaged. */
export function cutEndlessSchemas(
  reader: Reader,
  named: Map<string, NamedSchema>,
  model: NamedSchemas,
): void {
  const heights = new Map<Schema, number>();
  function heightOf(schema: Schema, depth: number): number {
    if (depth > limits.depth) return Number.POSITIVE_INFINITY;
    if (!heights.has(schema)) {
      heights.set(schema, 0);
      const parts = [targetOf(model, schema), schema.allOf, schema.anyOf, schema.oneOf]
        .flat()
        .filter((part) => part !== undefined);
      const height = parts.reduce((most, part) => Math.max(most, 1 + heightOf(part, depth + 1)), 0);
      heights.set(schema, height);
    }
    return heights.get(schema) ?? 0;
  }

  function isCircle(schema: Schema): boolean {
    const passed = new Set<Schema>();
    for (let at: Schema | undefined = schema; at && passed.size <= limits.depth; at = targetOf(model, at)) {
      if (passed.has(at)) return true;
      passed.add(at);
    }
    return false;
  }

  // One fault stands for all the links of a chain.
  const faults = new Map<string, Fault>();
  const endless = [...named].flatMap(([name, { schema, node, part }]) => {
    const circle = schema.$ref !== undefined && isCircle(schema);
    if (!circle && heightOf(schema, 0) <= limits.depth) return [];
    const message = circle
      ? `a $ref ${CIRCLE}`
      : `schemas are composed past the depth limit of ${limits.depth}`;
    part.damage.push(cached(faults, message, () => reader.fault(node, message)));
    return [name];
  });
  for (const name of endless) put(model.schemas, name, {});
}

/** Adds to each discriminator its branches and its subtypes, under the names that the document gave them. */
export function completeMappings({ discriminated, renames }: Reader, named: Map<string, NamedSchema>): void {
  if (discriminated.length === 0) return;
  const writtenNames = new Map([...renames.schemas].map(([written, name]) => [name, written]));
  const descendantsOf = descendantsIn([...named].map(([name, { schema }]) => [name, withoutNull(schema)]));
  const owners = new Map([...named].map(([name, { schema }]) => [withoutNull(schema).discriminator, name]));

  for (const schema of discriminated) {
    const { mapping } = schema.discriminator as Discriminator;
    const owner = owners.get(schema.discriminator);
    const union = schema.oneOf ?? schema.anyOf;
    const members = union?.flatMap((branch) => nameOf(branch) ?? []) ?? descendantsOf(owner ?? "");
    const mapped = new Set(Object.values(mapping));
    for (const member of members) {
      const node = record(named.get(member)?.node);
      const stated = word(node["x-ms-discriminator-value"] ?? node["x-discriminator-value"]);
      const [{ $ref }, value] = [refTo(member), stated ?? writtenNames.get(member) ?? member];
      if (!mapped.has($ref) && !Object.hasOwn(mapping, value)) put(mapping, value, $ref);
      if (owner !== undefined) named.get(owner)?.part.uses.add(member);
    }
  }
}

function withoutNull(schema: Schema): Schema {
  const [inner, other] = schema.anyOf ?? [];
  return inner && other?.type === "null" && !schema.discriminator && schema.anyOf?.length === 2
    ? inner
    : schema;
}
