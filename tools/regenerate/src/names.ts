import { docComment, literal, prose, type TypeNames } from "@codesec/generate/emitters";
import { knownValues, type Model, type Operation } from "@codesec/model";

/** A name for each schema and each operation's result among the wire types, and the enums' values. */
export function emitNames(model: Model, names: TypeNames): string[] {
  const schemas = Object.entries(model.schemas);
  // Programs read `error.result` without narrowing it, so it stays the result of an edit by filter.
  const bulkResults = model.operations
    .filter(({ bulk }) => bulk && !bulk.filterOptional)
    .map((each) => names.ofOperation(each, "Result"));
  const values = Object.fromEntries(
    schemas.map(([name, schema]) => [names.ofSchema(name), knownValues(schema)]),
  );
  return [
    'import type { components, operations } from "./openapi.ts";',
    ...schemas.map(([name, { description }]) =>
      alias(prose(description), names.ofSchema(name), `components["schemas"][${literal(name)}]`),
    ),
    ...model.operations.flatMap((operation) => resultTypes(operation, names)),
    alias(
      "The result of a bulk edit, which can fail in part. For another operation, `allowPartial` gives its own typed result.",
      "PartialResult",
      bulkResults.join(" | ") || "unknown",
    ),
    `${docComment(["The values that the spec lists for each enum. An open enum may have others."])}export const knownValues = ${literal(values)} as const;`,
  ];
}

function resultTypes(operation: Operation, names: TypeNames): string[] {
  const { name, operationId, successes, pagination } = operation;
  const bodies = successes.map(({ status, mediaType }) =>
    mediaType
      ? `operations[${literal(operationId)}]["responses"][${status}]["content"][${literal(mediaType)}]`
      : "Record<string, never>",
  );
  const resultName = names.ofOperation(operation, "Result");
  const result = alias(`What \`${name}\` resolves to.`, resultName, [...new Set(bodies)].join(" | "));
  if (!pagination) return [result];
  const steps = pagination.items.split(".").filter(Boolean);
  const list = steps.reduce((parent, field) => `NonNullable<${parent}[${literal(field)}]>`, resultName);
  return [
    result,
    alias(`What \`${name}.items\` yields.`, names.ofOperation(operation, "Item"), `${list}[number]`),
  ];
}

function alias(comment: string, name: string, type: string): string {
  return `${docComment([comment])}export type ${name} = ${type};`;
}
