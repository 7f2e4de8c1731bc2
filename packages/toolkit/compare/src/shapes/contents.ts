import { cached, type Schema } from "@codesec/model";
import { byKey } from "../canonical.ts";
import { digestOf } from "./digest.ts";
import { assumedIn, isCosmetic, isNever, stated } from "./keywords.ts";
import { matches } from "./pattern.ts";
import type { Field } from "./shape.ts";
import type { Shapes } from "./shapes.ts";

/** What lies inside an object, a list or an encoded string. */
export interface Inside {
  fields?: Map<string, Field>;
  /** The schemas that apply at each step. */
  contents?: [step: string, schemas: Schema[]][];
  /** It takes no other fields. */
  sealed?: boolean;
  takesOthers?: boolean;
  unjudged?: [key: string, digest: string][];
}

function schemaOf(written: Schema | boolean | undefined): Schema | undefined {
  if (written === false) return { not: {} };
  return written === true || Object.keys(written ?? {}).every(isCosmetic) ? undefined : written;
}

/** With these keywords, which fields or items count as evaluated depends on the value. */
const isConditional = (part: Schema): boolean =>
  Boolean(part.anyOf ?? part.oneOf ?? part.if ?? part.dependentSchemas ?? part.contains);

export function insideArray(shapes: Shapes, parts: Schema[]): Inside {
  const unjudged: Inside["unjudged"] = [];
  const lists = parts.map((part): { start: Schema[]; rest: Schema | undefined } => {
    const unevaluated = schemaOf(part.unevaluatedItems);
    const seen = unevaluated ? [...shapes.parts.of([part])] : [];
    if (!unevaluated || seen.some(({ items }) => items))
      return { start: part.prefixItems ?? [], rest: part.items };
    if (seen.some(isConditional)) {
      unjudged.push(["unevaluatedItems", digestOf(shapes.parts, "", part)]);
      return { start: part.prefixItems ?? [], rest: undefined };
    }
    const length = Math.max(...seen.map(({ prefixItems }) => prefixItems?.length ?? 0));
    return {
      start: Array.from({ length }, (_, index) => part.prefixItems?.[index] ?? {}),
      rest: unevaluated,
    };
  });
  const others = lists.map(({ rest }) => rest).filter((rest) => rest !== undefined);
  const contents: Inside["contents"] = others.length > 0 ? [["[]", others]] : [];
  for (let index = 0; lists.some(({ start }) => index < start.length); index++) {
    contents.push([`[${index}]`, lists.map(({ start, rest }) => start[index] ?? rest ?? {})]);
  }
  return { contents, unjudged };
}

/** What one part asks of the fields that the parts in `sees` don't list. */
interface Leftover {
  schema: Schema;
  sees: Schema[];
}

export function insideObject(shapes: Shapes, parts: Schema[]): Inside {
  const unjudged: Inside["unjudged"] = [];
  const leftovers = parts.flatMap((part): Leftover[] => {
    const additional = schemaOf(part.additionalProperties);
    if (additional) return [{ schema: additional, sees: [part] }];
    const schema = schemaOf(part.unevaluatedProperties);
    const sees = schema ? [...shapes.parts.of([part])] : [];
    if (!schema || sees.some((seen) => seen.additionalProperties !== undefined)) return [];
    if (!sees.some(isConditional)) return [{ schema, sees }];
    unjudged.push(["unevaluatedProperties", digestOf(shapes.parts, "", part)]);
    return [{ schema, sees: parts }];
  });
  const sealed = leftovers.some(({ schema }) => isNever(schema));
  const patterns = new Map<string, Schema[]>();
  for (const [pattern, schema] of stated(parts, "patternProperties").flatMap(Object.entries)) {
    cached(patterns, pattern, () => []).push(schema);
  }
  const contents: Inside["contents"] = [...patterns].map(([pattern, schemas]) => [`./${pattern}/`, schemas]);
  if (!sealed && leftovers.length > 0) contents.push([".*", leftovers.map(({ schema }) => schema)]);
  for (const pattern of patterns.keys()) {
    const unaware = leftovers.filter(({ sees }) => !sees.some((part) => part.patternProperties?.[pattern]));
    if (unaware.length === 0) continue;
    const schemas = unaware.map(({ schema }) => schema);
    unjudged.push([`patternRules ${pattern}`, digestOf(shapes.parts, "", schemas)]);
  }

  const outerRules = (name: string): string | undefined => {
    const asked = [
      ...[...patterns].flatMap(([pattern, schemas]) => (matches(pattern, name) === false ? [] : schemas)),
      ...leftovers.flatMap(({ schema, sees }) => (sees.some((part) => lists(part, name)) ? [] : [schema])),
    ];
    return asked.length > 0 ? digestOf(shapes.parts, "", asked) : undefined;
  };
  const fields = fieldsOf(shapes, parts, outerRules);
  const takesOthers = !sealed && stated(parts, "additionalProperties").length > 0;
  return { fields, contents, sealed, unjudged, takesOthers };
}

function lists({ properties = {}, patternProperties = {} }: Schema, name: string): boolean {
  return (
    Object.hasOwn(properties, name) ||
    Object.keys(patternProperties).some((pattern) => matches(pattern, name))
  );
}

function fieldsOf(
  shapes: Shapes,
  parts: Schema[],
  outerRules: (name: string) => string | undefined,
): Map<string, Field> {
  const schemas = new Map<string, Schema[]>();
  for (const [name, schema] of stated(parts, "properties").flatMap(Object.entries)) {
    cached(schemas, name, () => []).push(schema);
  }
  const requiredBy = (some: Schema[]): Set<string> => new Set(stated(some, "required").flat());
  const required = requiredBy(parts);
  const certain = requiredBy(parts.filter((part) => !assumedIn(part.$marks).includes("required")));
  return new Map(
    [...schemas].sort(byKey).map(([name, all]) => [
      name,
      {
        shape: shapes.of(...all),
        required: required.has(name),
        requiredByAssumption: required.has(name) && !certain.has(name),
        outerRules: outerRules(name),
      },
    ]),
  );
}
