// JSON Schema as TypeScript. `$ref`, `allOf` and unions keep their structure, so the text grows with the document.
// That is why this reads keywords as they are written, and not through the visitor, which folds them away.
import { flatten, type NamedSchemas, nameOf, type Schema, type SchemaType } from "@codesec/model";
import { reachBy } from "./cycles.ts";
import { branchTag, withSubtypes } from "./discriminators.ts";
import { conditionalFields, objectType, otherFieldsOf } from "./object-types.ts";
import { literal, member as memberLines, propertyKey, prose } from "./source-text.ts";
import { intersection, listOf, NEVER, operand, type TypeText, UNKNOWN, union, unionOf } from "./type-text.ts";

/** How what callers write differs from what servers send. */
export interface Dialect {
  /** The type that stands for a named schema. */
  reference(name: string): TypeText;
  /** Whether a field, flattened, never goes this way. */
  omits(field: Schema): boolean;
  /** Whether an enum of several values may hold others. */
  opensEnums: boolean;
  scalar(type: "string" | "number", schema: Schema): TypeText;
  list(item: TypeText): TypeText;
  tuple(text: string): TypeText;
  optional(type: TypeText): TypeText;
  /** An object of which nothing is known. */
  anyObject: TypeText;
}

/** Where a type stands. */
export interface Place {
  margin: string;
  /** The outermost schema that describes the same value, whose fields a `required` may name. */
  whole: Schema;
  /** The named schema being declared, as long as no object or list has been entered. */
  declaring?: string | undefined;
  /** The named schemas that are being written out in place, to break a cycle. */
  inlined?: string[] | undefined;
  isBranch?: boolean;
  /** Other schemas add fields to this one. */
  isExtended?: boolean;
}

export interface Member {
  name: string;
  schema: Schema;
  required: boolean;
  /** In place of the schema's own. */
  type?: TypeText | undefined;
}

export interface SchemaTypes {
  /** With each parent as the union of its subtypes. */
  model: NamedSchemas;
  dialect: Dialect;
  typeFor(schema: Schema, margin?: string): TypeText;
  /** What the declaration of a named schema says. */
  bodyOf(name: string): TypeText;
  /** A field's lines, with its doc comment. */
  member(member: Member, margin: string): string;
}

const NULL: TypeText = { text: "null" };

export function schemaTypes(written: NamedSchemas, dialect: Dialect): SchemaTypes {
  const model = withSubtypes(written);
  const reaches = reachBy(model, () => true);
  const reachesByBranches = reachBy(model, ({ isBranch }) => isBranch);
  const parents = new Set(Object.values(model.schemas).flatMap(({ allOf = [] }) => allOf.map(nameOf)));
  const writer: SchemaTypes = { model, dialect, typeFor, bodyOf, member };

  function typeFor(schema: Schema, margin = ""): TypeText {
    return typeAt(schema, { margin, whole: schema });
  }

  function bodyOf(name: string): TypeText {
    const schema = model.schemas[name] ?? {};
    return typeAt(schema, { margin: "", whole: schema, declaring: name, isExtended: parents.has(name) });
  }

  function typeAt(schema: Schema, place: Place): TypeText {
    if (schema.not && !Object.keys(schema.not).length) return NEVER;
    const parts = partsOf(schema, place);
    const own = parts.length
      ? ownType(schema, { ...place, isExtended: true }, "beside others")
      : ownType(schema, place, "alone");
    const type = intersection([...parts, own]);
    return typesOf(schema).includes("null") ? union([type, NULL]) : type;
  }

  /** What a schema takes from others. */
  function partsOf(schema: Schema, place: Place): TypeText[] {
    const name = nameOf(schema);
    const unions = [schema.anyOf, schema.oneOf, outcomesOf(schema)].filter(
      (branches) => branches !== undefined,
    );
    function branchType(branch: Schema): TypeText {
      const type = typeAt(branch, { ...place, isBranch: true });
      const tag = branchTag(model, branch, schema.discriminator);
      return tag ? intersection([type, typeFor(tag, place.margin)]) : type;
    }
    return [
      ...(name === undefined ? [] : [referenceAt(name, place)]),
      ...(schema.allOf ?? []).map((part) => typeAt(part, { ...place, isBranch: false, isExtended: true })),
      ...unions.map((branches) => keepingValues(union(branches.map(branchType)))),
    ].filter((part) => part !== UNKNOWN);
  }

  function referenceAt(name: string, place: Place): TypeText {
    const { declaring, inlined = [], isBranch } = place;
    if (declaring === undefined || !reaches(name, declaring)) return dialect.reference(name);
    if (isBranch) return reachesByBranches(name, declaring) ? UNKNOWN : dialect.reference(name);
    if (name === declaring || inlined.includes(name)) return UNKNOWN;
    // A subtype takes its parent's fields, and not the parent's list of subtypes.
    const { anyOf: _anyOf, oneOf: _oneOf, ...parent } = model.schemas[name] ?? {};
    return typeAt(parent, { ...place, inlined: [...inlined, name] });
  }

  /** What a schema's own keywords say. Beside others, a bare `type` adds nothing but noise. */
  function ownType(schema: Schema, place: Place, standing: "alone" | "beside others"): TypeText {
    const types = typesOf(schema);
    const values = schema.const === undefined ? schema.enum : [schema.const];
    if (values?.length) return enumType(values, schema);
    const named = types.filter((type) => type !== "null");
    if (!named.length) return types.length ? NULL : UNKNOWN;
    if (standing === "beside others" && !saysMoreThanItsType(schema)) return UNKNOWN;
    return union(
      named.map((type) => {
        if (type === "object") return objectType(writer, schema, place);
        if (type === "array") return listType(schema, place.margin);
        return type === "boolean"
          ? { text: type }
          : dialect.scalar(type === "string" ? type : "number", schema);
      }),
    );
  }

  /** A list, or a tuple where the schema describes its first items one by one. */
  function listType(schema: Schema, margin: string): TypeText {
    const { prefixItems = [], minItems = 0, maxItems = Infinity } = schema;
    const others = schema.items ?? schema.unevaluatedItems ?? true;
    const rest = others === false ? NEVER : typeFor(others === true ? {} : others, margin);
    if (!prefixItems.length) return dialect.list(rest);
    const members = prefixItems.slice(0, maxItems).map((item, index) => {
      const type = typeFor(item, margin);
      return index < minItems ? type.text : `${operand(type)}?`;
    });
    if (maxItems > prefixItems.length && rest !== NEVER) members.push(`...${listOf(rest).text}`);
    return dialect.tuple(`[${members.join(", ")}]`);
  }

  function enumType(values: unknown[], { closedEnum }: Schema): TypeText {
    // One value alone is a constant, by which a union's branches are told apart.
    const isOpen = dialect.opensEnums && !closedEnum && values.filter((value) => value !== null).length > 1;
    const others = ["string", "number"].filter(
      (type) => isOpen && values.some((value) => typeof value === type),
    );
    return unionOf(...values.map((value) => literal(value)), ...others.map((type) => `(${type} & {})`));
  }

  function member({ name, schema, required, type }: Member, margin: string): string {
    const { description, minimum, maximum, default: fallback, deprecated } = flatten(model, schema);
    const bounds = [
      minimum !== undefined && `at least ${literal(minimum)}`,
      maximum !== undefined && `at most ${literal(maximum)}`,
    ].filter(Boolean);
    const paragraphs = [
      prose(description),
      bounds.length > 0 && `Must be ${bounds.join(" and ")}.`,
      fallback !== undefined && `@default ${literal(fallback)}`,
      deprecated && "@deprecated",
    ];
    const value = type ?? typeFor(schema, margin);
    const signature = required ? `: ${value.text}` : `?: ${dialect.optional(value).text}`;
    return memberLines(propertyKey(name) + signature, paragraphs, margin);
  }

  return writer;
}

/** The stated types, or else the one that the other keywords imply. */
function typesOf(schema: Schema): SchemaType[] {
  if (schema.type) return [schema.type].flat();
  if (schema.items || schema.prefixItems) return ["array"];
  return schema.properties || schema.propertyNames || hasFields(schema) || otherFieldsOf(schema).length
    ? ["object"]
    : [];
}

function hasFields(schema: Schema): boolean {
  const fields = { ...conditionalFields(schema), ...schema.properties };
  return Object.keys(fields).length > 0 || Boolean(schema.required?.length);
}

function saysMoreThanItsType(schema: Schema): boolean {
  const { items, prefixItems, additionalProperties } = schema;
  return hasFields(schema) || Boolean(items ?? prefixItems) || typeof additionalProperties === "object";
}

/** A condition with both outcomes is a union of the two. */
function outcomesOf({ if: condition, then, else: otherwise }: Schema): Schema[] | undefined {
  return condition && then && otherwise ? [{ allOf: [condition, then] }, otherwise] : undefined;
}

/** TypeScript reduces `"a" | string` to `string`, and an editor then has no values to offer. */
function keepingValues(type: TypeText): TypeText {
  if (!type.members?.some(({ text }) => text.startsWith('"'))) return type;
  return union(type.members.map((each) => (each.text === "string" ? { text: "(string & {})" } : each)));
}
