import { record } from "../json.ts";
import { withEachBody } from "../operation/bodies.ts";
import type { Model, Operation } from "../types/model.ts";
import { samplerFor } from "./sample.ts";

/**
 * An input to show: the document's examples where they fit their schemas, and a made-up value for whatever else is
 * required. It leaves out what pagination sets and what the client fills in.
 */
export function exampleInput(model: Model, operation: Operation): Record<string, unknown> {
  const { inputs, body } = withEachBody(operation)[0] ?? operation;
  const { fit, make } = samplerFor(model, { direction: "request", omitsPathIds: true });
  const given = inputs.filter((input) => input.in === "body" && input.example !== undefined);
  const ofBody = Object.fromEntries(given.map(({ name, example }) => [name, example]));
  // The fields of a union go together only as one branch has them.
  const ofUnion =
    body?.layout === "union" &&
    record((given.length > 0 ? fit(body.schema, ofBody) : undefined) ?? make(body.schema));

  const entries = inputs.flatMap((input): [string, unknown][] => {
    const { name, schema, example, required, requiredWithBody, paging, fromClient } = input;
    if (fromClient || (paging && !required)) return [];
    if (ofUnion && input.in === "body") return Object.hasOwn(ofUnion, name) ? [[name, ofUnion[name]]] : [];
    const value = fit(schema, example) ?? (required || requiredWithBody ? make(schema, name) : undefined);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
