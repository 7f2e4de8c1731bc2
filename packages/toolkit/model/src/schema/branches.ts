import { cached } from "../maps.ts";
import type { Discriminator, NamedSchemas, Schema } from "../types/schema.ts";
import { flatten } from "./flatten.ts";
import { conjuncts, targetOf } from "./refs.ts";
import { branchesOf } from "./traits.ts";

/** One way to meet a union. */
export interface Branch {
  /** The branch together with the keywords that stand beside the union. It is flattened. */
  schema: Schema;
  /** The branch alone. */
  written: Schema;
  /** The discriminator's field, and its values that name this branch. */
  tag: Tag | undefined;
}

type Tag = { name: string; values: string[] };

const known = new WeakMap<Schema, Branch[]>();
/** The unions of which a narrowed schema is one branch already. A subtype brings its parent's union back. */
const decided = new WeakMap<Schema, Schema[][]>();

/** The branches of a schema's union, each of which can stand for the whole schema. */
export function narrowedBranches(model: NamedSchemas, schema: Schema): Branch[] | undefined {
  const flat = flatten(model, schema);
  const union = branchesOf(flat);
  if (!union) return undefined;
  return cached(known, schema, () => {
    const settled = [...(decided.get(flat) ?? []), union];
    const shared = withoutUnions(flat, settled);
    const parts = conjuncts(model, schema);
    // A subtype has its parent's union, and is only ever its own branch.
    const itself = union.filter((branch) => parts.includes(targetOf(model, branch) ?? branch));
    return (itself.length > 0 ? itself : union).map((written): Branch => {
      const allOf = [shared, withoutUnions(flatten(model, written), settled)];
      const narrowed = withoutUnions(flatten(model, { allOf }), settled);
      decided.set(narrowed, settled);
      return { schema: narrowed, written, tag: tagOf(model, written, flat.discriminator) };
    });
  });
}

function withoutUnions(flat: Schema, unions: Schema[][]): Schema {
  const { anyOf, oneOf, allOf = [], ...rest } = flat;
  const [first, ...others] = [anyOf ? { anyOf } : {}, oneOf ? { oneOf } : {}, ...allOf].filter((part) => {
    const union = part.anyOf ?? part.oneOf;
    return union && !unions.includes(union);
  });
  return others.length > 0 ? { ...rest, ...first, allOf: others } : { ...rest, ...first };
}

/** The values of a discriminator that name a schema, or else the nearest schema that it extends. */
export function tagOf(
  model: NamedSchemas,
  schema: Schema,
  discriminator: Discriminator | undefined,
): Tag | undefined {
  if (!discriminator) return undefined;
  const { propertyName: name, mapping } = discriminator;
  for (const { $ref } of conjuncts(model, schema)) {
    const values = Object.keys(mapping).filter((value) => mapping[value] === $ref);
    if (values.length > 0) return { name, values };
  }
  return undefined;
}
