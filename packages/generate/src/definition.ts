import type { Document, Schema } from "./document.ts";
import type { Field, Operation } from "./operations.ts";
import { flatten, typeOf, writableFields } from "./schema.ts";

/** The data that the client's runtime needs to make one operation's calls. */
export function definitionOf(document: Document, operation: Operation): object {
  const { id, method, path, source, fields, hasBody } = operation;
  const paging = source["x-pagination"];
  const shapes = (place: Field["place"]): [string, unknown][] =>
    fields
      .filter((field) => field.place === place)
      .map(({ name, schema }) => {
        const shape = shapeOf(document, schema, []);
        if (name !== paging?.cursor) return [name, shape];
        return [name, shape === "string" ? "stringId" : "integerCursor"];
      });
  const query = shapes("query");
  const size = flatten(document, fields.find(({ name }) => name === paging?.pageSize)?.schema ?? {});
  return {
    id,
    method,
    path,
    effect: source["x-effect"],
    query: query.length ? Object.fromEntries(query) : undefined,
    body: hasBody ? Object.fromEntries(shapes("body")) : undefined,
    filters: some(
      fields.filter(({ schema }) => flatten(document, schema)["x-filter"]).map(({ name }) => name),
    ),
    reply: replyOf(document, operation.reply),
    pagination: paging && {
      ...paging,
      in: placeOfPaging(operation),
      pageSize: paging.pageSize && [paging.pageSize, size.minimum ?? 1, size.maximum],
    },
    bulk: source["x-bulk"],
  };
}

function placeOfPaging({ source, fields }: Operation): string {
  const { cursor, pageSize } = source["x-pagination"] ?? {};
  const [place, other] = new Set(
    fields.filter(({ name }) => name === cursor || name === pageSize).map(({ place }) => place),
  );
  if (!place || other)
    throw new Error(
      `${source.operationId}: the cursor and the page size must both be in the query or in the body.`,
    );
  return place;
}

function shapeOf(document: Document, reference: Schema, parents: Schema[]): unknown {
  // A recursive schema is checked down to where it comes round again.
  if (parents.includes(reference)) return "any";
  const schema = flatten(document, reference);
  const type = typeOf(schema);
  const below = (child: Schema): unknown => shapeOf(document, child, [...parents, reference]);
  if (parents.length && schema["x-filter"]) throw new Error("x-filter works only on a top-level field.");
  if (parents.length && schema["x-path-id"]) {
    if (type !== "string") throw new Error("A nested x-path-id must be a string.");
    return "pathId";
  }
  if (schema["x-id"] || schema["x-path-id"]) return type === "integer" ? "integerId" : "stringId";
  if (type === "array") return [below(schema.items ?? {})];
  if (type === "object" && schema.properties) {
    return Object.fromEntries(writableFields(document, schema).map(([name, field]) => [name, below(field)]));
  }
  if (type === "integer") return "number";
  return type === "string" || type === "number" || type === "boolean" ? type : "any";
}

function replyOf(document: Document, reference: Schema | undefined): object | undefined {
  if (!reference) return { empty: true };
  const schema = flatten(document, reference);
  if (typeOf(schema) !== "object") return undefined;
  if (!schema.properties && !schema.additionalProperties) return { empty: true };
  const named = (type: string): string[] =>
    Object.entries(schema.properties ?? {})
      .filter(([, field]) => typeOf(flatten(document, field)) === type)
      .map(([name]) => name);
  return {
    objects: some(named("object").filter((name) => schema.required?.includes(name))),
    lists: some(named("array")),
  };
}

function some(names: string[]): string[] | undefined {
  return names.length ? names : undefined;
}
