import {
  branchesOf,
  flatten,
  isId,
  isOpenEnum,
  isPathId,
  knownValues,
  type Model,
  type Operation,
  objectView,
  type Schema,
  type SchemaNode,
  typeOf,
  visitSchema,
} from "@codesec/model";
import type { Fields } from "./values.ts";
import { isRecord } from "./values.ts";

interface Place {
  label: string;
  value: unknown;
}
type Node = SchemaNode<string[], Place>;

/**
 * What a program's compiler would have refused. The runtime checks the rest: names, types and guards. The
 * model's validator would refuse more than the SDK does, and loading it would slow every start.
 */
export function inputProblems(model: Model, { inputs, effect }: Operation, given: Fields): string[] {
  const schemas = new Map(inputs.map(({ name, schema }) => [name, schema]));
  const problems = inputs.flatMap(({ name, in: place, schema, required, fromClient, paging }) => {
    if (!Object.hasOwn(given, name)) return required && !fromClient && !paging ? [`${name} is missing.`] : [];
    // A query can't hold null, and without its `ids` a DELETE may mean every record.
    if (given[name] === null && place === "query" && effect === "write")
      return [`${name} is null, so the call would go out without it. Leave it out if you mean that.`];
    return visitSchema<string[], Place>(
      model,
      schema,
      { other: (node) => problemsAt(model, node) },
      { label: name, value: given[name] },
    );
  });
  return [...problems, ...clearedBySwitch(model, given, ["", schemas])];
}

function problemsAt(model: Model, node: Node): string[] {
  const { flat, below } = node;
  const { label, value } = node.state;
  if (Array.isArray(value)) {
    return value.flatMap((item, index) =>
      below("[]", flat.prefixItems?.[index] ?? flat.items ?? {}, {
        label: `${label}[${index}]`,
        value: item,
      }),
    );
  }
  if (isRecord(value)) return problemsInObject(model, value, node);
  if (Number.isInteger(value) && !Number.isSafeInteger(value) && typeOf(flat) !== "number") {
    return [`${label} is past 2^53, where a JSON number loses digits. Give it as a string.`];
  }
  // A server may ignore a value that it doesn't know, and a filter then matches everything.
  const allowed = onlyValuesOf(model, flat);
  if (allowed && value !== null && !allowed.includes(value)) {
    return [`${label} must be one of ${JSON.stringify(allowed)}.`];
  }
  return [];
}

function problemsInObject(model: Model, value: Fields, { flat, below, state: { label } }: Node): string[] {
  const view = objectView(model, flat);
  const isClosed = view !== undefined && !view.isOpen;
  const fields = isClosed ? view.fields : new Map(Object.entries(flat.properties ?? {}));
  const fieldOf = (name: string): Schema => flatten(model, fields.get(name) ?? {});
  const isAskedFor = (name: string): boolean => !fieldOf(name).readOnly && !isPathId(fieldOf(name));
  // In an object that takes only its own fields, a required name that is none of them is a slip of the document.
  const required = (flat.required ?? []).filter((name) => !isClosed || fields.has(name));
  const missing = required.filter((name) => isAskedFor(name) && !Object.hasOwn(value, name));
  return [
    ...Object.entries(value).flatMap(([name, item]) =>
      isClosed && !fields.has(name) && !view.required.has(name)
        ? `${label} has no field "${name}". Its fields are: ${[...fields.keys()].join(", ") || "none"}.`
        : below(name, fieldOf(name), { label: `${label}.${name}`, value: item }),
    ),
    ...missing.map((name) => `${label}.${name} is missing.`),
    ...clearedBySwitch(model, value, [`${label}.`, fields]),
  ];
}

/** The runtime refuses a switch whose value is `undefined`. In flags or JSON, that is a value left out. */
function clearedBySwitch(
  model: Model,
  value: Fields,
  [prefix, fields]: [prefix: string, fields: Map<string, Schema>],
): string[] {
  return [...fields].flatMap(([name, field]) => {
    const flag = flatten(model, field).$marks?.switch;
    return flag && value[flag] === true && !Object.hasOwn(value, name)
      ? `${prefix}${name} is missing, so ${flag} would clear it. If you mean that, give it as [] in JSON.`
      : [];
  });
}

/** The values of a closed enum, or of a union of them. */
function onlyValuesOf(model: Model, flat: Schema): unknown[] | undefined {
  const listedIn = (one: Schema): unknown[] | undefined =>
    isId(one) || isOpenEnum(one) ? undefined : knownValues(one);
  const lists = branchesOf(flat)?.map((branch) => listedIn(flatten(model, branch)));
  return listedIn(flat) ?? (lists?.length && lists.every(Boolean) ? [...new Set(lists.flat())] : undefined);
}
