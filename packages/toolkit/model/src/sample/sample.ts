import { isDeepStrictEqual } from "node:util";
import { isRecord, type Json, own, put, record } from "../json.ts";
import { type Branch, tagOf } from "../schema/branches.ts";
import { type Direction, type ObjectView, otherKeySchema, travels } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { allowsNull, isNull, isPathId, knownValues, typeOf, typesIn } from "../schema/traits.ts";
import { type SchemaNode, type SchemaVisitor, visitSchema } from "../schema/visit.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { randomFrom } from "./random.ts";
import { fitsScalar, madeUpNumber, madeUpText } from "./scalars.ts";

export interface SampleOptions {
  /** @example "response" */
  direction: Direction;
  /**
   * Makes values plausible and varied. One seed always gives the same value. Without it, each is the plainest that fits.
   * @example "orders/7"
   */
  seed?: number | string | undefined;
  /**
   * Which fields a made-up object has. Deep down, it has only the required ones either way.
   * @default "required" for a request, and "all" for a response
   */
  fields?: "required" | "all" | undefined;
  /**
   * What the value is called, which says what is plausible.
   * @example "email"
   */
  name?: string | undefined;
  /**
   * Comes before the schema's own examples. Its parts that don't fit are left out or replaced.
   * @example { title: "Emma" }
   */
  example?: unknown;
}

interface Settings extends Pick<SampleOptions, "direction" | "seed" | "fields"> {
  /** Leaves out the fields that the SDK fills in from the path. */
  omitsPathIds?: boolean;
  /** A validator, for formats and for the keywords that a value can't be built from, such as `not`. */
  isValid?: (schema: Schema, value: unknown) => boolean;
}

interface Sampler {
  /** An example, mended to fit its schema. Nothing if it can't be. */
  fit(schema: Schema, example: unknown): unknown;
  make(schema: Schema, name?: string): unknown;
  sample(schema: Schema, options: Pick<SampleOptions, "name" | "example">): unknown;
}

/** With an example, the result is that example mended, or nothing. Without one, it is made up. */
interface State {
  name: string;
  example?: unknown;
  /** Values that some fields should have if they may, such as a discriminator's. */
  preferred?: Json | undefined;
}
type Node = SchemaNode<unknown, State>;

/** Past these, only what is required is made. */
const OPTIONAL_LEVELS = 4;
const OPTIONAL_VALUES = 1000;
/** Required fields can lead round in a circle. */
const MOST_LEVELS = 16;
const MOST_VALUES = 20_000;
const MOST_TRIES = 8;
const MOST_BRANCHES = 32;

/** A value that fits a schema. `validSample`, in `@codesec/model/validate`, also meets the rarer keywords. */
export function sampleValue(model: NamedSchemas, schema: Schema, options: SampleOptions): unknown {
  return samplerFor(model, options).sample(schema, options);
}

export function samplerFor(model: NamedSchemas, settings: Settings): Sampler {
  const { direction, seed, omitsPathIds, isValid } = settings;
  const { fields = direction === "request" ? "required" : "all" } = settings;
  const random = seed === undefined ? undefined : randomFrom(seed);
  let made = 0;

  const isSpent = ({ steps }: Node): boolean => steps.length >= MOST_LEVELS || made > MOST_VALUES;
  const isLean = (node: Node): boolean =>
    node.isRecursive ||
    node.steps.length >= OPTIONAL_LEVELS ||
    (made > OPTIONAL_VALUES && node.steps.length > 1);
  const isSent = (field: Schema): boolean => {
    const flat = flatten(model, field);
    return travels(flat, direction) && !(omitsPathIds && isPathId(flat));
  };

  /** What the document itself offers, or else one of the listed values. */
  function stated({ schema, flat, state, instead }: Node): unknown {
    if (state.example === null) return direction === "response" && allowsNull(flat) ? null : undefined;
    if (state.example !== undefined) return undefined;
    made++;
    const listed = knownValues(flat) ?? [];
    const start = random?.(listed.length) ?? 0;
    // A plausible list doesn't have the default in every record.
    const fallback = random && (listed.length > 0 || !flat.default) ? undefined : flat.default;
    for (const example of [...(flat.examples ?? []), fallback, ...listed.slice(start), ...listed]) {
      if (example === undefined || example === null || example === "") continue;
      const value = instead(schema, { ...state, example });
      if (value !== undefined) return value;
    }
    return listed.find((value) => value !== null) ?? (listed.length > 0 ? null : undefined);
  }

  function union(node: Node, branches: Branch[]): unknown {
    const { flat, state, instead } = node;
    const valueIn = ({ schema, tag }: Branch): unknown =>
      instead(schema, { ...state, preferred: tag ? { [tag.name]: tag.values[0] } : state.preferred });
    const isExclusive = (value: unknown): boolean =>
      !isValid || !flat.oneOf || branches.filter(({ written }) => isValid(written, value)).length < 2;

    if (state.example !== undefined) {
      const fitting = branches.map(valueIn).filter((value) => value !== undefined && isExclusive(value));
      const kept = (value: unknown): number =>
        Object.entries(record(state.example)).filter(([key, item]) =>
          isDeepStrictEqual(record(value)[key], item),
        ).length -
        Object.keys(record(value)).length / 1000;
      return fitting.sort((first, second) => kept(second) - kept(first))[0];
    }
    const values: unknown[] = [];
    for (const branch of inOrderOfUse(branches, node).slice(0, MOST_BRANCHES)) {
      const value = valueIn(branch);
      if (isSpent(node) || isExclusive(value)) return value;
      values.push(value);
    }
    return values[0];
  }

  /** `null` says least, so it comes last. Deep down, a scalar comes first, since it ends there. */
  function inOrderOfUse(branches: Branch[], node: Node): Branch[] {
    const start = random?.(branches.length) ?? 0;
    const rank = ({ schema }: Branch): number => {
      if (isNull(schema)) return isLean(node) ? 1 : 3;
      return isLean(node) && /^(string|integer|number|boolean)$/.test(typeOf(schema) ?? "") ? 0 : 2;
    };
    return [...branches.slice(start), ...branches.slice(0, start)].sort((a, b) => rank(a) - rank(b));
  }

  function object(node: Node, view: ObjectView): unknown {
    const { schema, flat, state, below } = node;
    const { example } = state;
    if (example !== undefined && !isRecord(example)) return undefined;
    if (!example && node.isRecursive && allowsNull(flat)) return null;
    const tag = tagOf(model, schema, flat.discriminator);
    if (flat.discriminator && !tag && !state.preferred) {
      // A parent that no value of its discriminator names stands for its subtypes.
      const { propertyName, mapping } = flat.discriminator;
      const $ref = own(mapping, String(example?.[propertyName])) ?? Object.values(mapping)[0];
      if ($ref) return node.instead({ $ref });
    }
    const value: Json = {};
    const schemaOf = (name: string): Schema | false | undefined =>
      view.fields.get(name) ?? otherKeySchema(flat, name);
    function add(name: string, field: Schema | false | undefined, given?: unknown): void {
      if (!field || Object.hasOwn(value, name) || !isSent(field)) return;
      const item = below(view.fields.has(name) ? name : "*", field, { name, example: given });
      if (item !== undefined) put(value, name, item);
    }

    // A request keeps to the fields that the SDK takes.
    const unnamed = direction === "response" || view.isOpen ? {} : undefined;
    for (const [name, item] of Object.entries(example ?? {})) add(name, schemaOf(name) ?? unnamed, item);
    if (isSpent(node)) return value;
    for (const [name, item] of Object.entries(state.preferred ?? (tag ? { [tag.name]: tag.values[0] } : {})))
      add(name, schemaOf(name) ?? unnamed, item);

    const { minProperties = 0, maxProperties = Infinity } = flat as Record<string, number>;
    const wantsAll = !example && fields === "all" && !isLean(node);
    const wanted = wantsAll ? maxProperties - view.required.size : minProperties;
    for (const [name, field] of Object.entries(flat.properties ?? {})) {
      const isBarred = flat.not?.required?.includes(name) || isDeepStrictEqual(field.not, {});
      if (view.required.has(name) || (!isBarred && Object.keys(value).length < wanted)) add(name, field);
    }
    for (const name of view.required) add(name, schemaOf(name) ?? unnamed);
    const keys = Math.min(Math.max(minProperties, wantsAll && view.fields.size === 0 ? 1 : 0), maxProperties);
    for (
      let tries = 0;
      Object.keys(value).length < keys && tries < MOST_TRIES + Math.min(keys, 100);
      tries++
    ) {
      const [pattern] = Object.keys(flat.patternProperties ?? {});
      const names = { type: "string", pattern, ...flatten(model, flat.propertyNames ?? {}) } as const;
      const name = String(below("*", names, { name: `name${tries || ""}` }));
      add(name, schemaOf(name) ?? (minProperties > 0 && {}));
    }
    return value;
  }

  function array(node: Node, items: Schema): unknown {
    const { flat, state, below } = node;
    const { prefixItems = [], minItems = 0, maxItems = Infinity, uniqueItems } = flat;
    const itemAt = (index: number, example?: unknown): unknown =>
      below("[]", prefixItems[index] ?? items, { name: state.name, example });
    const isNew = (item: unknown, earlier: unknown[]): boolean =>
      !uniqueItems || !earlier.some((other) => isDeepStrictEqual(other, item));

    if (state.example !== undefined) {
      if (!Array.isArray(state.example)) return undefined;
      const list = state.example.map((item, index) => itemAt(index, item));
      const fits = list.every((item, index) => item !== undefined && isNew(item, list.slice(0, index)));
      return fits && list.length >= minItems && list.length <= maxItems ? list : undefined;
    }
    const isCircle = node.parents.includes(flatten(model, items));
    const wish = prefixItems.length || (isLean(node) || isCircle ? 0 : 1 + (random?.(2) ?? 0));
    const length = Math.min(Math.max(wish, minItems), maxItems);
    const list = flat.contains ? [below("[]", { allOf: [items, flat.contains] }, state)] : [];
    for (let repeats = 0; list.length < length && repeats < MOST_TRIES && !isSpent(node); ) {
      const item = itemAt(
        list.length,
        repeats ? knownValues(flatten(model, items))?.[repeats - 1] : undefined,
      );
      if (item !== undefined && isNew(item, list)) list.push(item);
      else repeats++;
    }
    return list;
  }

  function other({ flat, state, instead }: Node): unknown {
    const { name, example } = state;
    if (example === null) return direction === "response" && fitsScalar(flat, null) ? null : undefined;
    if (example !== undefined) return (isValid ?? fitsScalar)(flat, example) ? example : undefined;
    const type = typeOf(flat);
    const [first] = typesIn(flat)?.filter((each) => each !== "null") ?? [];
    if (!type && first) return instead({ ...flat, type: first });
    if (!type && flat.required) return instead({ ...flat, type: "object" });
    if (isNull(flat)) return null;
    if (type === "boolean") return random ? random(2) === 0 : true;
    return (type === "integer" || type === "number" ? madeUpNumber : madeUpText)(flat, { name, random });
  }

  const visitor: SchemaVisitor<unknown, State> = { enter: stated, union, object, array, other };
  const make: Sampler["make"] = (schema, name = "") => {
    made = 0;
    return visitSchema(model, schema, visitor, { name });
  };
  const fit: Sampler["fit"] = (schema, example) =>
    example === undefined ? undefined : visitSchema(model, schema, visitor, { name: "", example });
  return { fit, make, sample: (schema, { name, example }) => fit(schema, example) ?? make(schema, name) };
}
