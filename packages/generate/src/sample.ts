import type { Document, Maturity, Schema } from "./document.ts";
import { inputFields, type Operation } from "./operations.ts";
import { flatten } from "./schema.ts";
import { isIdentifier, literal, propertyAccess } from "./source-text.ts";

/** The client holds this id, so input needn't. */
export const CLIENT_ID = "deploymentId";

export function importPath(maturity: Maturity): string {
  return maturity === "stable" ? "@codesec/sdk" : `@codesec/sdk/${maturity}`;
}

/** Statements that call the operation with the spec's example. They expect a `client` in scope. */
export function sampleCall(document: Document, operation: Operation): string {
  const paging = operation.source["x-pagination"];
  const implied = [paging?.cursor, paging?.pageSize];
  const entries = inputFields(operation)
    .filter(({ name, place }) => !implied.includes(name) && !(name === CLIENT_ID && place === "path"))
    .filter(({ example }) => example !== undefined)
    .map(({ name, schema, example }) => [name, withoutPathIds(document, schema, example)]);
  const args = entries.length ? `client, ${literal(Object.fromEntries(entries), 80)}` : "client";

  if (paging) return `for await (const item of ${operation.id}.items(${args})) {\n  console.log(item);\n}`;
  const call = `await ${operation.id}(${args});`;
  const [only, ...others] = Object.keys(flatten(document, operation.reply ?? {}).properties ?? {});
  if (only === undefined && operation.source["x-effect"] === "write") return call;
  if (only === undefined || others.length) return `const result = ${call}\nconsole.log(result);`;
  if (isIdentifier(only) && only !== "client") return `const { ${only} } = ${call}\nconsole.log(${only});`;
  return `const result = ${call}\nconsole.log(result${propertyAccess(only)});`;
}

function withoutPathIds(document: Document, schema: Schema, example: unknown): unknown {
  const { properties } = flatten(document, schema);
  if (!properties || typeof example !== "object" || !example) return example;
  return Object.fromEntries(
    Object.entries(example)
      .filter(([name]) => !properties[name]?.["x-path-id"])
      .map(([name, value]) => [name, withoutPathIds(document, properties[name] ?? {}, value)]),
  );
}
