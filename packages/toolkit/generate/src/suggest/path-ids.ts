import {
  fieldsOf,
  flatTypeOf,
  flatten,
  isPathId,
  type Model,
  type Operation,
  objectView,
  requestFields,
  type Schema,
} from "@codesec/model";
import type { Suggestion } from "./overlay-text.ts";

/** Fields of a body that may repeat a path parameter, where the name alone doesn't settle it. */
export function suggestPathIds(model: Model, operation: Operation): Suggestion[] {
  const { body, inputs } = operation;
  const view = body && objectView(model, body.schema);
  if (!body || !view) return [];
  const fields = requestFields(model, view);
  const isInPath = (name: string): boolean =>
    inputs.some((input) => input.in === "path" && input.name === name);

  if (body.layout === "whole") {
    const clashes = fields.filter(([name]) =>
      inputs.some((input) => input.in !== "body" && input.name === name),
    );
    const mayRepeat = ([name, schema]: [string, Schema]): boolean =>
      isInPath(name) &&
      /^(string|integer)$/.test(flatTypeOf(model, schema) ?? "") &&
      flatten(model, schema).$marks?.pathId !== false;
    if (clashes.length === 0 || !clashes.every(mayRepeat)) return [];
    const names = clashes.map(([name]) => name);
    const isOfAnother =
      !operation.path.endsWith("}") && (operation.method === "POST" || names.includes("id"));
    const mayDiffer = isOfAnother || !names.every((name) => view.required.has(name));
    const reason = `The path and the body both have ${names.join(" and ")}. With this it is given once, and the input is flat.`;
    const doubt =
      "The body's may be a new value, or another record's. Use this only if the two are always the same.";
    return [{ update: { "x-path-id": names }, reason, doubt: mayDiffer ? doubt : undefined }];
  }

  const schemaKeys = ["requestBody", "content", body.mediaType, "schema"];
  return fields.flatMap(([parent, schema]) =>
    [...fieldsOf(model, schema)]
      .filter(
        ([name, field]) =>
          isInPath(name) &&
          /.(Id|_id)$/.test(name) &&
          flatTypeOf(model, field) === "string" &&
          !isPathId(flatten(model, field)),
      )
      .map(([name]) => ({
        keys: [...schemaKeys, "properties", parent, "properties", name],
        update: { "x-path-id": true },
        reason: `${parent}.${name} has the name of a path parameter. With this the SDK fills it in.`,
        doubt: `It holds wherever this schema is sent, so each such path must have ${name}, with the same meaning.`,
      })),
  );
}
