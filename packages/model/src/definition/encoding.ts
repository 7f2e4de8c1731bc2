import type { Encoding, Encodings } from "@codesec/runtime";
import { put } from "../json.ts";
import { objectView, requestFields } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { allowsNull, isFile, isId, isPathId, typeOf } from "../schema/traits.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

/** A definition is in users' bundles, and schemas that refer to each other can be written out without end. */
const MOST_FIELDS = 300;
const MOST_STEPS = 3000;
const MOST_LEVELS = 8;

export interface Use {
  /** The path's placeholders, which a nested field may repeat. */
  placeholders: string[];
  /** Unknown names are refused, so every name must be listed. */
  strict?: boolean;
}

interface Walk extends Use {
  /** Only what changes a value is kept, and not what checks one. */
  sparse: boolean;
  levels: number;
  stepsLeft: number;
}

const isCheck = (encoding: Encoding): boolean =>
  Array.isArray(encoding)
    ? isCheck(encoding[0])
    : ["string", "number", "boolean", "any"].includes(encoding as string);

export function idEncoding(flat: Schema): Encoding {
  const type = typeOf(flat);
  if (type !== "integer" && type !== "number") return "stringId";
  return /^u?int64$/.test(flat.format ?? "") ? "int64" : "integerId";
}

/** How these inputs go on the wire. Past a size, nested values that need no conversion are left unchecked. */
export function encodingsOf(model: NamedSchemas, fields: [string, Schema][], use: Use): Encodings {
  function attempt(limits: Omit<Walk, keyof Use>): Encodings | undefined {
    const walk = { ...use, ...limits };
    const encodings: Encodings = {};
    for (const [name, schema] of fields)
      put(encodings, name, encodingOf(model, { schema, parents: [] }, walk));
    return walk.stepsLeft >= 0 ? encodings : undefined;
  }
  const whole = attempt({
    sparse: false,
    levels: Number.POSITIVE_INFINITY,
    stepsLeft: use.strict ? MOST_STEPS : MOST_FIELDS,
  });
  if (whole) return whole;
  let best: Encodings = {};
  for (let levels = 0; levels <= MOST_LEVELS; levels++) {
    const deeper = attempt({ sparse: !use.strict, levels, stepsLeft: MOST_STEPS });
    if (!deeper || (levels > 0 && sizeOf(deeper) > MOST_FIELDS + fields.length && !use.strict)) break;
    best = deeper;
  }
  return best;
}

function sizeOf(encoding: Encoding): number {
  return typeof encoding === "string"
    ? 1
    : Object.values(encoding).reduce((sum: number, inner) => sum + sizeOf(inner), 1);
}

function encodingOf(
  model: NamedSchemas,
  { schema, parents }: { schema: Schema; parents: unknown[] },
  walk: Walk,
): Encoding {
  const flat = flatten(model, schema);
  if (isId(flat)) return idEncoding(flat);
  const type = typeOf(flat);
  if (type === "string" || type === "boolean") return type;
  if (type === "integer" || type === "number") return "number";
  // A recursive schema is checked down to where it comes round again.
  if (parents.includes(schema) || parents.length >= walk.levels || walk.stepsLeft < 0) return "any";
  const below = (child: Schema): Encoding => {
    walk.stepsLeft--;
    return encodingOf(model, { schema: child, parents: [...parents, schema] }, walk);
  };

  if (type === "array") {
    const items = flat.items ?? {};
    return [flat.prefixItems || allowsNull(flatten(model, items)) ? "any" : below(items)];
  }
  const view = objectView(model, flat);
  if (!view || view.fields.size === 0) return "any";
  const encodings: Encodings = {};
  for (const [name, field] of requestFields(model, view)) {
    const encoding =
      isPathId(flatten(model, field)) && walk.placeholders.includes(name) ? "pathId" : below(field);
    if (!walk.sparse || !isCheck(encoding)) put(encodings, name, encoding);
  }
  return walk.sparse && Object.keys(encodings).length === 0 ? "any" : encodings;
}

/** For a field of a multipart body that is a file, or a list of files. */
export function fileEncoding(model: NamedSchemas, schema: Schema): Encoding | undefined {
  const flat = flatten(model, schema);
  // A part that may be anything may be a file. Other values are checked as the part is written.
  const mayBeFile = (part: Schema): boolean => isFile(part) || (!typeOf(part) && !objectView(model, part));
  if (typeOf(flat) === "array") return mayBeFile(flatten(model, flat.items ?? {})) ? ["file"] : undefined;
  return mayBeFile(flat) ? "file" : undefined;
}
