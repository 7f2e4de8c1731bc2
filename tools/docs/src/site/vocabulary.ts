import { nameOf, type Schema } from "@codesec/model";
import type { Api } from "../repository.ts";

export interface Names {
  fields: string[];
  /** Of enums. */
  values: string[];
}

export interface Vocabulary {
  /** Each named type, with what it declares itself. */
  types: (Names & { name: string; description: string })[];
  /** By function name, with what the reply's types declare too. */
  replies: Map<string, Names>;
}

/** The names in the API's schemas, which is all that the search reads of them. */
export function vocabulary({ schemas, operations }: Api): Vocabulary {
  return {
    types: Object.entries(schemas).map(([name, schema]) => ({
      name,
      description: schema.description ?? "",
      ...namesIn(schema, {}),
    })),
    replies: new Map(
      operations.map(({ name, successes }) => [name, namesIn(successes[0]?.schema ?? {}, schemas)]),
    ),
  };
}

/** Follows a `$ref` only if its target is in `named`. */
function namesIn(root: Schema, named: Record<string, Schema>): Names {
  // A set visits what is added during the loop, once, so a type may refer to itself.
  const reached = new Set([root]);
  for (const { $ref, properties = {}, items, additionalProperties, allOf, anyOf, oneOf } of reached) {
    const target = named[nameOf({ $ref }) ?? ""];
    const parts = [target, Object.values(properties), items, additionalProperties, allOf, anyOf, oneOf];
    for (const part of parts.flat()) if (typeof part === "object") reached.add(part);
  }
  return {
    fields: [...new Set([...reached].flatMap(({ properties = {} }) => Object.keys(properties)))],
    values: [...new Set([...reached].flatMap((schema) => schema.enum?.map(String) ?? []))],
  };
}
