import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { definitionOf } from "../src/index.ts";
import { buildModel } from "../src/load/index.ts";

export const string = { type: "string" };
export const integer = { type: "integer" };
export const boolean = { type: "boolean" };
export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
export const list = (items, more = {}) => ({ type: "array", items, ...more });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const content = (schema, mediaType = "application/json") => ({ content: { [mediaType]: { schema } } });
export const body = (schema, mediaType?) => ({
  requestBody: { required: true, ...content(schema, mediaType) },
});
export const response = (schema, mediaType?) => ({ responses: { 200: content(schema, mediaType) } });
export const query = (name, schema = string, more = {}) => ({ name, in: "query", schema, ...more });

/** A document of these operations, each under a key such as `GET /books`. */
export function api(operations, { schemas, securitySchemes, ...top } = {}) {
  const paths = {};
  for (const [route, operation] of Object.entries(operations)) {
    const [method, path] = route.split(/ (.*)/);
    paths[path] = { ...paths[path], [method.toLowerCase()]: { ...response({}), ...operation } };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Books", version: "1" },
    paths,
    components: { schemas, securitySchemes },
    ...top,
  };
}

export const modelOf = (operations, top?) => buildModel(api(operations, top)).model;

/** The one operation of a document, and its definition. */
export function only(operation, { route = "POST /books", ...top } = {}) {
  const model = modelOf({ [route]: operation }, top);
  if (model.skipped[0]) throw new Error(`skipped: ${model.skipped[0].reason}`);
  return { model, ...model.operations[0], definition: definitionOf(model, model.operations[0]) };
}

/** A folder of files, which lasts as long as the test. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "model-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, value] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(
      join(root, name),
      typeof value === "string" || Buffer.isBuffer(value) ? value : JSON.stringify(value),
    );
  }
  return root;
}

export const file = (value, name = "openapi.yaml") => join(folder({ [name]: value }), name);
