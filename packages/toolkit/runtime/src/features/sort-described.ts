import { checkNames, type Fields, fieldOf, isObject, mapFields, refuse } from "../checks.ts";
import type { Encoding, Parameter } from "../definition.ts";
import type { Route } from "../http/call.ts";
import { encode, USE_EXTRA } from "../operations/encode.ts";
import { fillFromClient, placeholdersOf, type Values } from "../operations/input.ts";
import type { Invocation } from "../operations/steps.ts";

const inputKeyOf = ({ name, input = name }: Parameter): string => input;

/** The placeholders that no entry of `parameters` describes. */
function plainPlaceholders({ path, parameters = [] }: Route): string[] {
  const described = parameters.filter((each) => each.in === "path").map(({ name }) => name);
  return placeholdersOf(path).filter((name) => !described.includes(name));
}

function inputNames(route: Route): string[] {
  const { query, parameters = [], body, payload } = route;
  const names = [
    ...plainPlaceholders(route),
    ...Object.keys({ ...query, ...body }),
    ...parameters.map(inputKeyOf),
  ];
  return [...new Set(payload?.whole ? [...names, "body"] : names)];
}

/** The first step of a call whose definition has `parameters` or a `payload`. */
export function sortDescribed(invocation: Invocation): Values {
  const { session, route, input } = invocation;
  const { parameters = [], payload } = route;
  const names = inputNames(route);
  const unnamed =
    payload?.open && isObject(input) ? Object.keys(input).filter((key) => !names.includes(key)) : [];
  checkNames(input, [...names, ...unnamed], { label: "input", advice: USE_EXTRA });

  const keysInPath = [
    ...plainPlaceholders(route).map((name): [string, string] => [name, name]),
    ...parameters
      .filter((each) => each.in === "path")
      .map((each): [string, string] => [each.name, inputKeyOf(each)]),
  ];
  const path: Fields = {};
  for (const [name, key] of keysInPath) {
    if (key in input) path[name] = input[key];
    else fillFromClient(path, name, session);
  }
  // By key of `input`, so that a body field which repeats a path id finds it, and a namesake doesn't.
  const all = { ...input, ...Object.fromEntries(keysInPath.map(([name, key]) => [key, path[name]])) };
  const encodeInput = (encoding: Encoding, label: string): unknown =>
    encode(fieldOf(all, label), encoding, { label, strict: route.filters?.includes(label) });

  const places = {
    path: { ...path },
    query: mapFields(route.query ?? {}, encodeInput),
    header: {},
    cookie: {},
  };
  for (const parameter of parameters) {
    (places[parameter.in] as Fields)[parameter.name] = encodeInput(parameter.encoding, inputKeyOf(parameter));
  }
  if (payload?.whole) {
    // An upload with no body would store an empty file.
    const isMissing = input.body === undefined && invocation.options?.extraBody === undefined;
    if (isMissing && !payload.optional) refuse("body is missing.");
    // Whatever the schema says of text or bytes, they go out as they are given.
    const isRaw = payload.format === "text" || payload.format === "bytes";
    return { ...places, body: encodeInput(isRaw ? "file" : payload.whole, "body") };
  }
  if (!payload && !route.body) return places;

  const unnamedEncoding: Encoding = payload?.format === "multipart" ? "file" : "any";
  const fields = { ...route.body, ...Object.fromEntries(unnamed.map((name) => [name, unnamedEncoding])) };
  const body = mapFields(fields, encodeInput);
  // A path id that the body repeats doesn't ask for a body.
  const isGiven = (name: string): boolean =>
    body[name] !== undefined && !keysInPath.some(([, key]) => key === name);
  return payload?.optional && !Object.keys(body).some(isGiven) ? places : { ...places, body };
}
