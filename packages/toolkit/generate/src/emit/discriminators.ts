// JSON Schema ignores a discriminator. These restate one as unions and constants, which TypeScript narrows by.
import {
  branchesOf,
  cached,
  conjuncts,
  type Discriminator,
  descendantsIn,
  fieldsOf,
  flatten,
  knownValues,
  type NamedSchemas,
  nameOf,
  refTo,
  type Schema,
  typeOf,
} from "@codesec/model";

/** A parent of more subtypes stays a plain type: the compiler would check each use of it against them all. */
const MOST_SUBTYPES = 200;

/** What a union's discriminator adds to one of its branches. */
export function branchTag(
  model: NamedSchemas,
  branch: Schema,
  discriminator?: Discriminator,
): Schema | undefined {
  if (!discriminator) return undefined;
  const flat = flatten(model, branch);
  // A union inside the union has values of its own for the same tag.
  const inner = flat.discriminator === discriminator ? undefined : flat.discriminator;
  if (branchesOf(flat) && inner?.propertyName === discriminator.propertyName) return undefined;
  return tagOf(model, branch, discriminator);
}

/** The schema that holds a member's tag to its values, or nothing where the member says that itself. */
function tagOf(model: NamedSchemas, member: Schema, discriminator: Discriminator): Schema | undefined {
  const { propertyName, mapping } = discriminator;
  const keys = Object.keys(mapping).filter((key) => mapping[key] === member.$ref);
  const field = flatten(model, fieldsOf(model, member).get(propertyName) ?? {});
  const listed = knownValues(field);
  if (listed?.length === 1 || !propertyName) return undefined;

  // A mapping's keys are text, whatever the tag's type. Where the two disagree, the tag's own list is what is valid.
  const mapped = listed?.filter((value) => keys.includes(String(value))) ?? typedKeys(keys, field);
  const values = mapped.length ? mapped : listed;
  return values && { properties: { [propertyName]: { enum: values, closedEnum: true } } };
}

function typedKeys(keys: string[], field: Schema): unknown[] {
  const type = typeOf(field);
  if (type === "integer" || type === "number") return keys.map(Number).filter(Number.isFinite);
  return branchesOf(field) || (type ?? "string") !== "string" ? [] : keys;
}

interface Relative {
  tags: Schema[];
  subtypes: string[];
}

const rewritten = new WeakMap<NamedSchemas["schemas"], NamedSchemas>();

/**
 * The named schemas, with each parent that has a discriminator as the union of its subtypes. The parent's own fields
 * move to a schema named `<parent> base`, which the subtypes extend.
 */
export function withSubtypes(model: NamedSchemas): NamedSchemas {
  return cached(rewritten, model.schemas, () => ({ schemas: rewrite(model) }));
}

function rewrite(model: NamedSchemas): NamedSchemas["schemas"] {
  const relatives = relativesOf(model);
  const baseName = (name: string): string => `${name} base`;
  function extendingBase(part: Schema): Schema {
    const parent = nameOf(part);
    return parent && relatives.get(parent)?.subtypes.length ? { ...part, ...refTo(baseName(parent)) } : part;
  }

  const entries = Object.entries(model.schemas).flatMap(([name, schema]): [string, Schema][] => {
    const relative = relatives.get(name);
    if (!relative) return [[name, schema]];
    const { tags, subtypes } = relative;
    const parts = (schema.allOf ?? []).map(extendingBase);
    if (!subtypes.length) return [[name, { ...schema, allOf: [...parts, ...tags] }]];
    const itself = tags.length ? [{ allOf: [refTo(baseName(name)), ...tags] }] : [];
    const { description, deprecated, readOnly, writeOnly } = schema;
    const oneOf = [...itself, ...subtypes.map(refTo)];
    return [
      [name, { description, deprecated, readOnly, writeOnly, oneOf }],
      [baseName(name), { ...schema, allOf: parts }],
    ];
  });
  return Object.fromEntries(entries);
}

/** Each schema that has, or inherits, a discriminator with no union beside it. */
function relativesOf(model: NamedSchemas): Map<string, Relative> {
  const relatives = new Map<string, Relative>();
  const descendantsOf = descendantsIn(Object.entries(model.schemas));
  for (const [root, schema] of Object.entries(model.schemas)) {
    const stated = [schema, ...(schema.allOf ?? [])].find((part) => part.discriminator)?.discriminator;
    if (!stated || branchesOf(flatten(model, schema))) continue;
    const descendants = descendantsOf(root);
    if (!descendants.length || descendants.length > MOST_SUBTYPES) continue;

    const discriminator = withParent(model, root, stated);
    for (const name of [root, ...descendants]) {
      const relative = cached(relatives, name, () => ({ tags: [], subtypes: descendantsOf(name) }));
      const isMapped = Object.values(discriminator.mapping).includes(refTo(name).$ref);
      if (isMapped) relative.tags.push(tagOf(model, refTo(name), discriminator) ?? {});
    }
  }
  return relatives;
}

/** A value may be the parent itself, under the parent's name, unless the document lists a required tag's values. */
function withParent(
  model: NamedSchemas,
  root: string,
  { propertyName, mapping }: Discriminator,
): Discriminator {
  const parent = refTo(root);
  const listsValues = Object.entries(mapping).some(([key, $ref]) => key !== nameOf({ $ref }));
  const isRequired = conjuncts(model, parent).some(({ required }) => required?.includes(propertyName));
  const isSettled = (listsValues && isRequired) || Object.values(mapping).includes(parent.$ref);
  return { propertyName, mapping: isSettled ? mapping : { [root]: parent.$ref, ...mapping } };
}
