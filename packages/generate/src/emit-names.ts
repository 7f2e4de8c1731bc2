import type { Document } from "./document.ts";
import type { Operation } from "./operations.ts";
import { knownValues } from "./schema.ts";
import { docComment, literal, prose, typeName } from "./source-text.ts";

/** A name for each schema and each operation's result, and the enums' values. */
export function emitNames(document: Document, operations: Operation[]): string {
  const schemas = Object.entries(document.components?.schemas ?? {});
  const bulkResults = operations
    .filter(({ source }) => source["x-bulk"])
    .map(({ typeName }) => `${typeName}Result`);
  const values = Object.fromEntries(schemas.map(([name, schema]) => [typeName(name), knownValues(schema)]));
  const declarations = [
    'import type { components, operations } from "./openapi.ts";',
    ...schemas.map(([name, { description = "" }]) =>
      alias(prose(description), typeName(name), `components["schemas"][${literal(name)}]`),
    ),
    ...operations.flatMap(resultTypes),
    alias(
      "The result of an operation that can fail in part.",
      "PartialResult",
      bulkResults.join(" | ") || "unknown",
    ),
    `${docComment("The values that the spec lists for each enum. An open enum may have others.")}export const knownValues = ${literal(values)} as const;`,
  ];
  return `${declarations.join("\n\n")}\n`;
}

function resultTypes({ id, typeName, status, reply, source }: Operation): string[] {
  const result = reply
    ? `operations[${literal(id)}]["responses"][${status}]["content"]["application/json"]`
    : "Record<string, never>";
  const items = source["x-pagination"]?.items;
  const item = items && `NonNullable<${typeName}Result[${literal(items)}]>[number]`;
  return [
    alias(`What \`${id}\` resolves to.`, `${typeName}Result`, result),
    ...(item ? [alias(`What \`${id}.items\` yields.`, `${typeName}Item`, item)] : []),
  ];
}

function alias(comment: string, name: string, type: string): string {
  return `${docComment(comment)}export type ${name} = ${type};`;
}
