import type { Api } from "../repository.ts";

export interface Names {
  fields: string[];
  /** Of enums. */
  values: string[];
}

export interface Vocabulary {
  /** Each named type, with what it declares itself. */
  types: (Names & { name: string; description: string })[];
  /** By operation id, with what the reply's types declare too. */
  replies: Map<string, Names>;
}

interface Schema {
  $ref?: string;
  description?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  items?: Schema;
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** The names in the API's schemas, which is all that the search reads of them. */
export function vocabulary({ document, operations }: Api): Vocabulary {
  const schemas = (document.components?.schemas ?? {}) as Record<string, Schema>;
  return {
    types: Object.entries(schemas).map(([name, schema]) => ({
      name,
      description: schema.description ?? "",
      ...namesIn(schema, {}),
    })),
    replies: new Map(operations.map(({ id, reply = {} }) => [id, namesIn(reply as Schema, schemas)])),
  };
}

/** Follows a `$ref` only if its target is in `named`. */
function namesIn(root: Schema, named: Record<string, Schema>): Names {
  // A set visits what is added during the loop, once, so a type may refer to itself.
  const reached = new Set([root]);
  for (const { $ref, properties = {}, items, additionalProperties, allOf, anyOf, oneOf } of reached) {
    const target = named[$ref?.split("/").pop() ?? ""];
    const parts = [target, Object.values(properties), items, additionalProperties, allOf, anyOf, oneOf];
    for (const part of parts.flat()) if (typeof part === "object") reached.add(part);
  }
  return {
    fields: [...new Set([...reached].flatMap(({ properties = {} }) => Object.keys(properties)))],
    values: [...new Set([...reached].flatMap((schema) => schema.enum?.map(String) ?? []))],
  };
}
