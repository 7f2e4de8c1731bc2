import { flatten, isId, isPathId, type Model, type Operation, type Schema, typeOf } from "@codesec/model";
import type { Fields } from "./client.ts";
import { isRecord } from "./fields.ts";

/** What a program's compiler would have refused. The runtime checks the rest: names, types and guards. */
export function inputProblems(model: Model, { inputs }: Operation, given: Fields): string[] {
  return inputs.flatMap(({ name, schema, required, fromClient, paging }) => {
    if (Object.hasOwn(given, name)) return problemsIn(model, given[name], [name, schema]);
    return required && !fromClient && !paging ? [`${name} is missing.`] : [];
  });
}

function problemsIn(model: Model, value: unknown, [label, schema]: [string, Schema]): string[] {
  const flat = flatten(model, schema);
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => problemsIn(model, item, [`${label}[${index}]`, flat.items ?? {}]));
  }
  if (isRecord(value)) {
    const fieldOf = (name: string): Schema => flatten(model, flat.properties?.[name] ?? {});
    const isAskedFor = (name: string): boolean => !fieldOf(name).readOnly && !isPathId(fieldOf(name));
    const missing = (flat.required ?? []).filter((name) => isAskedFor(name) && !Object.hasOwn(value, name));
    return [
      ...missing.map((name) => `${label}.${name} is missing.`),
      ...Object.entries(value).flatMap(([name, item]) =>
        problemsIn(model, item, [`${label}.${name}`, fieldOf(name)]),
      ),
    ];
  }
  if (Number.isInteger(value) && !Number.isSafeInteger(value) && typeOf(flat) !== "number") {
    return [`${label} is past 2^53, where a JSON number loses digits. Give it as a string.`];
  }
  // A server may ignore a value that it doesn't know, and a filter then matches everything.
  if (flat.enum && value !== null && !isId(flat) && !flat.enum.includes(value)) {
    return [`${label} must be one of ${JSON.stringify(flat.enum)}.`];
  }
  return [];
}
