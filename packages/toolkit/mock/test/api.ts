import { definitionOf, profileOf } from "@codesec/model";
import { buildModel } from "@codesec/model/load";
import { clientFrom, operationFrom } from "@codesec/runtime";
import { createSandbox } from "../src/index.ts";

export const string = { type: "string" };
export const integer = { type: "integer" };
export const boolean = { type: "boolean" };
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const array = (items) => ({ type: "array", items });
export const object = (properties, required = []) => ({ type: "object", properties, required });
export const content = (schema, type = "application/json", more = {}) => ({
  content: { [type]: { schema, ...more } },
});
export const query = (name, schema, more) => ({ name, in: "query", schema, ...more });

/** An operation that answers `status` with `schema`, and takes `body` as JSON. */
export function operation(operationId, schema, { status = schema ? 200 : 204, body, ...more } = {}) {
  return {
    operationId,
    ...(body && { requestBody: { required: true, ...content(body) } }),
    responses: { [status]: { description: "", ...(schema && content(schema)) } },
    ...more,
  };
}

export function modelOf(paths, { schemas = {}, securitySchemes, ...more } = {}) {
  const info = { title: "Shop", version: "1" };
  const { model } = buildModel({
    openapi: "3.1.0",
    info,
    paths,
    components: { schemas, securitySchemes },
    ...more,
  });
  if (model.skipped.length > 0) throw new Error(model.skipped[0].reason);
  return model;
}

/** A sandbox, a function for each operation as a generated SDK has it, and a way to send a bare request. */
export function open(model, options) {
  const sandbox = createSandbox({ model, ...options });
  const client = clientFrom(profileOf(model), { ...sandbox.clientOptions, retryDelayMs: 0 });
  const api = {};
  for (const each of model.operations) {
    const run = operationFrom(definitionOf(model, each));
    api[each.name] = (...args) => run(client, ...args);
    for (const method of ["items", "pages", "events", "wait"])
      api[each.name][method] = (...args) => run[method](client, ...args);
  }
  const send = (path, init) => sandbox.fetch(sandbox.baseUrl + path, init);
  return { sandbox, api, send };
}

export async function collect(iterable) {
  const all = [];
  for await (const item of iterable) all.push(item);
  return all;
}
