import { checkNames, type Fields, fieldOf, mapFields, refuse } from "../checks.ts";
import type { Encodings } from "../definition.ts";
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
}

export function placeholdersOf(path: string): string[] {
  return path.match(/(?<={)[^}]+/g) ?? [];
}

/** A value for each placeholder: the given one, or else the client's. */
export function pathValues({ session, route }: Invocation, given: Fields): Fields {
  const values = { ...given };
  for (const { name, variable } of session.profile.clientParameters ?? []) {
    // A key that holds `undefined` is a variable that was never set, and must not reach the client's value.
    if (name in given || !route.path.includes(`{${name}}`)) continue;
    const sources = `the call or createClient${variable ? `, or set ${variable}` : ""}`;
    values[name] = session.parameters[name] ?? refuse(`${name} is missing. Give it to ${sources}.`);
  }
  return values;
}

/** The first step of a plain call. */
export function sortInput(invocation: Invocation): Values {
  const { route, input } = invocation;
  const inPath = placeholdersOf(route.path);
  const names = new Set([...inPath, ...Object.keys({ ...route.query, ...route.body })]);
  checkNames(input, [...names], { label: "input", advice: USE_EXTRA });
  const given = inPath.filter((name) => name in input).map((name) => [name, input[name]]);
  const path = pathValues(invocation, Object.fromEntries(given));

  // A path id that the body repeats is given once.
  const pick = (encodings: Encodings | undefined): Fields | undefined =>
    encodings &&
    mapFields(encodings, (encoding, label) => {
      const value = fieldOf(path, label) ?? fieldOf(input, label);
      return encode(value, encoding, { label, path, strict: route.filters?.includes(label) });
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
