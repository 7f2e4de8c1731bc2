import { checkNames, type Fields, fieldOf, mapFields, refuse } from "../checks.ts";
import type { Encodings } from "../definition.ts";
import { orVariable } from "../environment.ts";
import type { Route, Session } from "../http/call.ts";
import type { CallOptions } from "../options.ts";
import { encode, merge, USE_EXTRA } from "./encode.ts";
import type { Invocation } from "./steps.ts";

/** A request's values, in wire types, by place and wire name. */
export interface Values {
  path: Fields;
  query?: Fields;
  header?: Fields;
  cookie?: Fields;
  body?: unknown;
  /** Where the body has several media types, the route with the chosen one. */
  route?: Route;
}

export function placeholdersOf(path: string): string[] {
  return path.match(/(?<={)[^}]+/g) ?? [];
}

/** Gives a placeholder the client's value, if the client holds one of that name. */
export function fillFromClient(path: Fields, name: string, { profile, options }: Session): void {
  if (!profile.clientParameters?.some((each) => each.name === name)) return;
  path[name] =
    options[name]?.toString() ??
    refuse(`${name} is missing. Give it to the call or createClient${orVariable(profile, name, "set")}.`);
}

/** The first step of a plain call. */
export function sortInput({ session, route, input }: Invocation): Values {
  const inPath = placeholdersOf(route.path);
  const names = new Set([...inPath, ...Object.keys({ ...route.query, ...route.body })]);
  checkNames(input, [...names], { label: "input", advice: USE_EXTRA });
  const path: Fields = {};
  for (const name of inPath) {
    // A key that holds `undefined` is a variable that was never set, and must not reach the client's value.
    if (name in input) path[name] = input[name];
    else fillFromClient(path, name, session);
  }

  // A path id that the body repeats is given once.
  const pick = (encodings: Encodings | undefined): Fields | undefined =>
    encodings &&
    mapFields(encodings, (encoding, label) => {
      const value = fieldOf(path, label) ?? fieldOf(input, label);
      return encode(value, encoding, { label, strict: route.filters?.includes(label) });
    });
  return { path, query: pick(route.query), body: pick(route.body) };
}

export function withExtras(values: Values, { extraQuery, extraBody }: CallOptions): Values {
  return {
    ...values,
    query: merge(values.query, encode(extraQuery ?? undefined, {}, { label: "extraQuery" })) as Fields,
    body: merge(values.body, encode(extraBody ?? undefined, {}, { label: "extraBody" })),
  };
}
