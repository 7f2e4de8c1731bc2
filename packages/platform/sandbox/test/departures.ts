import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { resolved, spec } from "./call.ts";

// With the named schemas in one document, each is compiled once.
const ajv = addFormats(new Ajv2020({ strict: false, inlineRefs: false }));
ajv.addSchema({ components: { schemas: spec.components.schemas } }, "spec");
const validators = new Map();

function errorsIn(body, schema) {
  const text = JSON.stringify(schema).replaceAll('"#/components/', '"spec#/components/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  const validate = validators.get(text);
  return validate(body) ? [] : [ajv.errorsText(validate.errors)];
}

function branches(schema) {
  const node = resolved(schema);
  return [node, ...(node.allOf ?? []).flatMap(branches)];
}

function unknownFields(value, schemas, path) {
  if (typeof value !== "object" || value === null) return [];
  const nodes = schemas.flatMap(branches);
  if (Array.isArray(value)) {
    const items = nodes.flatMap((node) => node.items ?? []);
    return value.flatMap((item) => unknownFields(item, items, `${path}[]`));
  }
  return Object.entries(value).flatMap(([name, child]) => {
    const declared = nodes.flatMap((node) => node.properties?.[name] ?? []);
    if (declared.length > 0) return unknownFields(child, declared, `${path}.${name}`);
    return nodes.some((node) => node.additionalProperties) ? [] : [`${path}.${name}`];
  });
}

/** How a response departs from the spec. Unlike Prism, it also reports an unknown field or status. */
export async function departures(operation, response) {
  const declared = resolved(operation.responses[response.status]);
  if (!declared) return [`status ${response.status}`];
  const { schema } = declared.content["application/json"];
  const body = await response.json();
  return [...errorsIn(body, schema), ...unknownFields(body, [schema], "response")];
}
