import {
  type Document,
  MATURITIES,
  type Maturity,
  type Message,
  type OperationObject,
  type Parameter,
  resolve,
  type Schema,
} from "./document.ts";
import { flatten, typeOf, writableFields } from "./schema.ts";
import { isIdentifier, typeName } from "./source-text.ts";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch"];
const JSON_TYPE = "application/json";

/** One key of an operation's flat input. */
export interface Field {
  name: string;
  place: "path" | "query" | "body";
  schema: Schema;
  required: boolean;
  example: unknown;
}

export interface Operation {
  id: string;
  /** What the operation's type names start with. */
  typeName: string;
  method: string;
  path: string;
  maturity: Maturity;
  source: OperationObject;
  /** A path id that the body repeats is here twice, once for each place. */
  fields: Field[];
  hasBody: boolean;
  status: string;
  reply: Schema | undefined;
}

/** Every operation of the document, in the document's order. */
export function readOperations(document: Document): Operation[] {
  const operations = Object.entries(document.paths ?? {}).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([key]) => METHODS.includes(key))
      .map(([key, source]) => {
        const method = key.toUpperCase();
        try {
          return { method, path, ...read(document, source as OperationObject, item.parameters ?? []) };
        } catch (cause) {
          throw new Error(`${method} ${path}: ${(cause as Error).message}`, { cause });
        }
      }),
  );
  if (operations.length === 0) throw new Error("The document has no operations.");
  return operations;
}

/** The keys of an operation's input, each once. */
export function inputFields({ fields }: Operation): Field[] {
  return fields.filter((field) => field === fields.find(({ name }) => name === field.name));
}

function read(
  document: Document,
  source: OperationObject,
  shared: Parameter[],
): Omit<Operation, "method" | "path"> {
  const { operationId: id = "", "x-maturity": maturity, "x-effect": effect } = source;
  if (!isIdentifier(id)) throw new Error(`operationId ${JSON.stringify(id)} can't be a function's name.`);
  if (!maturity || !MATURITIES.includes(maturity))
    throw new Error(`x-maturity must be one of ${MATURITIES}.`);
  if (effect !== "read" && effect !== "write") throw new Error("x-effect must be read or write.");

  const successes = Object.entries(source.responses ?? {}).filter(([status]) => /^2\d\d$/.test(status));
  const [status, response] = successes[0] ?? [];
  if (!status || !response) throw new Error("It needs a success response.");

  const fields = [
    ...parameterFields(document, [...shared, ...(source.parameters ?? [])]),
    ...bodyFields(document, source.requestBody),
  ];
  for (const field of fields) {
    const first = fields.find(({ name }) => name === field.name);
    if (first !== field && !(first?.place === "path" && field.place === "body")) {
      throw new Error(`Two inputs are named ${field.name}, and input is one flat object.`);
    }
  }
  const reply = jsonContent(document, response)?.schema;
  const hasBody = Boolean(source.requestBody);
  return { id, typeName: typeName(id), maturity, source, fields, hasBody, status, reply };
}

function parameterFields(document: Document, parameters: Parameter[]): Field[] {
  const resolved = parameters.map((parameter) => resolve(document, parameter));
  // An operation's own parameter replaces the one of its path.
  const distinct = new Map(resolved.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]));
  return [...distinct.values()].map(({ name, in: place, schema, required = false, example, ...notes }) => {
    if (place !== "path" && place !== "query") throw new Error(`${place} parameters are not supported.`);
    const { description = schema?.description, deprecated } = notes;
    return { name, place, required, example, schema: { ...schema, description, deprecated } };
  });
}

function bodyFields(document: Document, body: Message | undefined): Field[] {
  if (!body) return [];
  const content = jsonContent(document, body);
  const schema = flatten(document, content?.schema ?? {});
  if (typeOf(schema) !== "object") throw new Error("The request body must be a JSON object.");
  const example = content?.example as Record<string, unknown> | undefined;
  return writableFields(document, schema).map(([name, field]) => ({
    name,
    place: "body",
    schema: field,
    required: schema.required?.includes(name) ?? false,
    example: example?.[name],
  }));
}

function jsonContent(
  document: Document,
  message: Message,
): { schema?: Schema; example?: unknown } | undefined {
  const { content } = resolve(document, message);
  if (content && !content[JSON_TYPE]) throw new Error(`Only ${JSON_TYPE} bodies are supported.`);
  return content?.[JSON_TYPE];
}
