import {
  cached,
  type Model,
  type Operation,
  type Parameter,
  type ParameterPlace,
  type Schema,
} from "@codesec/model";
import { type Violation, validatorFor } from "@codesec/model/validate";
import { Refusal } from "../http/refusal.ts";
import type { RoutedRequest } from "../http/request.ts";
import { parameterValue } from "./parameters.ts";
import { decodeBody } from "./request-body.ts";

/** A request that has passed the document's checks, with each value in the type that the document gives it. */
export interface Call {
  operation: Operation;
  request: RoutedRequest;
  url: URL;
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  /** JSON, a form's fields, or else bytes. */
  body: unknown;
}

interface Sent extends Pick<Call, "operation" | "request" | "url"> {
  bytes: Buffer;
  fillDefaults: boolean;
}

/** Refuses a request that breaks the document, with a message that names the field. */
export async function readCall(model: Model, sent: Sent): Promise<Call> {
  const { operation, request, url, bytes, fillDefaults } = sent;
  const [path = {}, query = {}] = (["path", "query", "header", "cookie"] as const).map((place) =>
    readParameters(model, place, sent),
  );
  const contentType = request.headers["content-type"] ?? "";
  // A GET through `fetch` can't have a body, whatever the document says.
  const { value: body, schema } =
    request.method === "GET"
      ? { value: undefined }
      : await decodeBody(model, operation, { bytes, contentType });
  if (schema) {
    const validate = validatorFor(model, schema, {
      direction: "request",
      label: "The body",
      fillDefaults,
      // A misspelt field must not be stored and read back. The top level stays open, for fields that no document has.
      unknownFields: "remove",
      ignore: ({ rule, path }) => rule === "unknownField" && path.length === 1,
    });
    refuseIfAny(validate(body, request.params));
  }
  return { operation, request, url, path, query, body };
}

function readParameters(model: Model, place: ParameterPlace, sent: Sent): Record<string, unknown> {
  const { operation, fillDefaults } = sent;
  const parameters = operation.parameters.filter((parameter) => parameter.in === place);
  if (parameters.length === 0) return {};
  const entries = parameters.map((parameter) => [parameter.name, parameterValue(model, parameter, sent)]);
  const values = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  const byPlace = cached(schemas, operation, () => new Map());
  const schema = cached(byPlace, place, () => schemaOf(operation, parameters));
  refuseIfAny(validatorFor(model, schema, { direction: "request", fillDefaults })(values));
  return values;
}

function schemaOf({ inputs }: Operation, parameters: Parameter[]): Schema {
  // A parameter that is no input is a credential, and any credential passes.
  const checked = parameters.filter(
    (each) => each.wholeQuery || inputs.some((input) => input.in === each.in && input.wireName === each.name),
  );
  return {
    properties: Object.fromEntries(checked.map(({ name, schema }) => [name, schema])),
    required: checked.filter(serverRequires).map(({ name }) => name),
  };
}

/** A document may require a parameter to keep its callers safe, though the server does without it. */
function serverRequires({ required, assumptions = [] }: Parameter): boolean {
  return required && !assumptions.some(({ keyword }) => keyword === "required");
}

/** The validator caches by schema, so each operation's is made once. */
const schemas = new WeakMap<Operation, Map<ParameterPlace, Schema>>();

function refuseIfAny([violation]: Violation[]): void {
  if (violation) throw new Refusal(400, violation.message);
}
