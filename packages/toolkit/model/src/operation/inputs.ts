import { essenceOf, isHeaderName, isJsonType, STYLES } from "../http.ts";
import { defined, ifAny, own, record } from "../json.ts";
import { objectView, requestFields } from "../schema/fields.ts";
import { flatTypeOf, flatten } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { Parameter, Route, Style } from "../types/contract.ts";
import type { Body, Input } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { wordsOf } from "../words.ts";
import type { Offer } from "./body.ts";
import { skip } from "./skip.ts";

/** Whatever sends the request works these out. */
const TRANSPORT_HEADERS = /^(content-length|host|connection|transfer-encoding)$/i;
const NAMES_A_RECORD = /^(id|uuid|guid|sid|slug|name|key|number)$/i;

interface Request extends Pick<Route, "method" | "path"> {
  parameters: Parameter[];
  offer: Offer | undefined;
  required: boolean;
  /** Path parameters that the operation says its body repeats. */
  repeated: string[];
}

/** A call that sends a body must have it. */
export const isNeeded = (input: Input): boolean => input.required || input.requiredWithBody === true;

/** The keys of an operation's flat input, and how its body is made of them. */
export function inputsOf(model: NamedSchemas, request: Request): { inputs: Input[]; body?: Body } {
  const { offer, required } = request;
  const parameters = request.parameters
    .filter(({ name, in: place }) => place !== "header" || !TRANSPORT_HEADERS.test(name))
    .map((parameter) => parameterInput(model, parameter));
  const inputs = withDistinctKeys(parameters, []);
  if (!offer) return { inputs };

  const { content, ...sent } = offer;
  const view = sent.format === "text" || sent.format === "bytes" ? undefined : objectView(model, sent.schema);
  const fields = view ? requestFields(model, view) : [];
  const clashes = fields.filter(([name]) => inputs.some((input) => input.name === name));
  const isRepeat = ([name, field]: [string, Schema]): boolean =>
    inputs.some((input) => input.name === name && input.in === "path") &&
    repeatsPath(model, [name, field], request);

  if (!view || !clashes.every(isRepeat)) {
    const whole = { name: "body", wireName: "body", in: "body", required, schema: sent.schema } as const;
    const example =
      sent.format === "json" || view || typeof content.example === "string" ? content.example : undefined;
    return {
      inputs: [...withDistinctKeys(parameters, ["body"]), defined({ ...whole, example })],
      body: { ...sent, required, layout: "whole" },
    };
  }

  const repeats = clashes.map(([name]) => name);
  for (const [name, schema] of fields.filter(([field]) => !repeats.includes(field))) {
    const need = view.required.has(name);
    const needs = { required: need && required, requiredWithBody: (need && !required) || undefined };
    const example = own(record(content.example), name);
    inputs.push(defined({ name, wireName: name, in: "body", ...needs, schema, example }));
  }
  const open = (view.isOpen && !flatten(model, sent.schema).$marks?.filter) || undefined;
  const layout = view.isUnion ? "union" : "fields";
  return { inputs, body: defined<Body>({ ...sent, required, layout, open, repeats: ifAny(repeats) }) };
}

/**
 * Whether a field means the same as the path parameter of its name. `id` and `shelfName` say which record, so they do.
 * A bare `name` is as likely to be the record's new one.
 */
function repeatsPath(model: NamedSchemas, [name, field]: [string, Schema], request: Request): boolean {
  const flat = flatten(model, field);
  if (!["string", "integer", "number"].includes(typeOf(flat) ?? "string")) return false;
  if (request.repeated.includes(name)) return true;
  if (flat.$marks?.pathId !== undefined) return flat.$marks.pathId;
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  if (words.length > 1) return NAMES_A_RECORD.test(last);
  return /^(id|uuid|guid|sid)$/i.test(last) && isAbout(name, request);
}

/** Whether the body is of the record that a placeholder names. In `POST /users/{id}/posts`, its `id` is the post's. */
function isAbout(name: string, { method, path }: Request): boolean {
  const [, ...below] = path
    .slice(path.lastIndexOf(`{${name}}`))
    .split("/")
    .filter(Boolean);
  const isAction = method === "POST" && below.length === 1 && !/\{|s(\.\w+)?$/.test(below.join());
  return below.length === 0 || isAction;
}

function parameterInput(model: NamedSchemas, parameter: Parameter): Input {
  const { name, in: place, required, schema, mediaType, example, description, deprecated } = parameter;
  if (place === "header" && !isHeaderName(name)) skip(`${JSON.stringify(name)} can't be a header's name`);
  const type = flatTypeOf(model, schema);
  const isScalar = type !== undefined && type !== "array" && type !== "object";
  // A whole query that is a form is what the style `form` makes of an object.
  const isForm = parameter.wholeQuery && essenceOf(mediaType ?? "") === "application/x-www-form-urlencoded";
  if (isForm && (isScalar || parameter.unknown)) skip(`its query ${name} is a form that can't be written`);
  if (mediaType && !isJsonType(mediaType) && !isScalar && !isForm)
    skip(`its parameter ${name} is written as ${mediaType}`);
  return defined({
    name,
    wireName: name,
    in: place,
    required,
    schema: { ...schema, ...defined({ description, deprecated }) },
    ...(mediaType && isJsonType(mediaType) ? { mediaType } : styleOf(parameter, { isScalar })),
    unnamed: (parameter.wholeQuery && !isForm) || undefined,
    example,
  });
}

function styleOf(
  { name, in: place, style, explode, allowReserved }: Parameter,
  { isScalar }: { isScalar: boolean },
): Style {
  const [usual] = STYLES[place];
  const isValid = STYLES[place].includes(style);
  // Every other style writes a scalar alike.
  const isPlain = isScalar && !/^(label|matrix|cookie)$/.test(style);
  if (!isValid && !isPlain)
    skip(`its ${place} parameter ${name} has the style ${style}, which OpenAPI doesn't define there`);
  const reserved = ((place === "query" || place === "path") && allowReserved) || undefined;
  return isPlain
    ? { style: usual, explode: usual === "form", allowReserved: reserved }
    : { style, explode, allowReserved: reserved };
}

/** A parameter whose name is taken goes by its place and its name, as `query_id`. */
function withDistinctKeys(parameters: Input[], reserved: string[]): Input[] {
  const wireNames = new Set(parameters.map(({ name }) => name));
  const taken = new Set(reserved);
  const keys = new Map<Input, string>();
  const byPlace = Object.keys(STYLES).flatMap((place) => parameters.filter((each) => each.in === place));
  for (const input of byPlace) {
    let key = input.name;
    while (taken.has(key) || (key !== input.name && wireNames.has(key))) key = `${input.in}_${key}`;
    taken.add(key);
    keys.set(input, key);
  }
  return parameters.map((input) => ({ ...input, name: keys.get(input) ?? input.name }));
}
