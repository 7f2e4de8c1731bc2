import type { Encoding, Encodings } from "@codesec/runtime";
import { own, put } from "../json.ts";
import { requestFields } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { allowsNull, branchesOf, isFile, isId, isPathId, typeOf } from "../schema/traits.ts";
import { visitSchema } from "../schema/visit.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

// A definition is in users' bundles, and schemas that refer to each other can be written out without end.
const MOST_FIELDS = 300;
const MOST_STEPS = 2000;
const MOST_LEVELS = 8;

interface Budget {
  /** Unknown names will be refused, so all are listed, even read-only fields, which are taken and left out. */
  isStrict: boolean;
  /** Only what changes a value is kept, and not what checks one. */
  isSparse: boolean;
  levels: number;
  stepsLeft: number;
}

const CHECKS = new Set<Encoding>(["string", "number", "boolean", "any"]);
const isCheck = (encoding: Encoding): boolean =>
  Array.isArray(encoding) ? isCheck(encoding[0]) : CHECKS.has(encoding);

export function idEncoding(flat: Schema): Encoding {
  const type = typeOf(flat);
  if (type !== "integer" && type !== "number") return "stringId";
  return /^u?int64$/.test(flat.format ?? "") ? "int64" : "integerId";
}

/** How these inputs go on the wire. In those that `strict` names, unknown names are refused, so all are listed. */
export function encodingsOf(model: NamedSchemas, fields: [string, Schema][], strict: string[]): Encodings {
  const encodings = withinBounds(model, fields, { isStrict: false });
  for (const [name, schema] of fields.filter(([name]) => strict.includes(name)))
    put(encodings, name, own(withinBounds(model, [[name, schema]], { isStrict: true }), name) ?? "any");
  return encodings;
}

/** Past a size, nested values that need no conversion are left unchecked, and then the deepest of the others. */
function withinBounds(
  model: NamedSchemas,
  fields: [string, Schema][],
  { isStrict }: Pick<Budget, "isStrict">,
): Encodings {
  function attempt(budget: Budget): Encodings | undefined {
    const encodings = fields.map(([name, schema]) => [name, encodingOf(model, schema, budget)]);
    return budget.stepsLeft >= 0 ? Object.fromEntries(encodings) : undefined;
  }
  const stepsLeft = isStrict ? MOST_STEPS : MOST_FIELDS;
  const whole = attempt({ isStrict, isSparse: false, levels: Infinity, stepsLeft });
  if (whole) return whole;
  let best: Encodings = {};
  for (let levels = 0; levels <= MOST_LEVELS; levels++) {
    const deeper = attempt({ isStrict, isSparse: !isStrict, levels, stepsLeft: MOST_STEPS });
    if (!deeper || (!isStrict && sizeOf(deeper) > MOST_FIELDS + fields.length)) break;
    best = deeper;
  }
  return best;
}

function sizeOf(encoding: Encoding): number {
  if (typeof encoding === "string") return 1;
  return Object.values(encoding).reduce((sum: number, inner) => sum + sizeOf(inner), 1);
}

function scalarEncoding(flat: Schema): Encoding | undefined {
  if (isId(flat)) return idEncoding(flat);
  const type = typeOf(flat);
  // Where an integer's enum lists words, the types offer only those.
  const isWord = (value: unknown): boolean => typeof value === "string";
  if (type !== "string" && type !== "array" && flat.enum?.some(isWord)) return "any";
  if (type === "string" || type === "boolean") return type;
  return type === "integer" || type === "number" ? "number" : undefined;
}

function encodingOf(model: NamedSchemas, schema: Schema, budget: Budget): Encoding {
  const { levels, isSparse, isStrict } = budget;
  return visitSchema<Encoding>(model, schema, {
    enter({ flat, steps }) {
      if (steps.length > 0 && isPathId(flat)) return "pathId";
      const isSpent = steps.length >= levels || budget.stepsLeft < 0;
      return scalarEncoding(flat) ?? (isSpent ? "any" : undefined);
    },
    // A misspelt name must be found at any depth of a filter. Elsewhere, checks stop where a schema comes round again.
    recursion: ({ flat, parents }) => (isStrict ? `up${parents.length - parents.indexOf(flat)}` : "any"),
    array({ flat, below }, items) {
      budget.stepsLeft--;
      return [flat.prefixItems || allowsNull(flatten(model, items)) ? "any" : below("[]", items)];
    },
    object({ below }, view) {
      const fields = requestFields(model, view);
      budget.stepsLeft -= fields.length;
      if (view.fields.size === 0 || budget.stepsLeft < 0) return "any";
      const encodings = fields
        .map(([name, field]): [string, Encoding] => [name, below(name, field)])
        .filter(([, encoding]) => !isSparse || !isCheck(encoding));
      const readOnly = [...view.fields].filter(([, field]) => isStrict && flatten(model, field).readOnly);
      for (const [name] of readOnly) encodings.push([name, "any"]);
      return isSparse && encodings.length === 0 ? "any" : Object.fromEntries(encodings);
    },
    other: () => "any",
  });
}

/** For a field of a multipart body that is a file, or a list of files. */
export function fileEncoding(model: NamedSchemas, schema: Schema): Encoding | undefined {
  function mayBeFile(part: Schema): boolean {
    const branches = branchesOf(part)?.map((branch) => flatten(model, branch));
    if (branches) return branches.some((branch) => isFile(flatten(model, branch.items ?? branch)));
    // OpenAPI 3.1 spells a file as a part with no type.
    return isFile(part) || (!part.type && !typeOf(part));
  }
  const flat = flatten(model, schema);
  if (typeOf(flat) === "array") return mayBeFile(flatten(model, flat.items ?? {})) ? ["file"] : undefined;
  return mayBeFile(flat) ? "file" : undefined;
}
