// JSON Schema as TypeScript. `$ref`, `allOf` and unions keep their structure, so the text grows with the document.
import { flatten, type Model, nameOf, type Schema, type SchemaType } from "@codesec/model";
import { cyclesOf } from "./cycles.ts";
import { literal, member as memberLines, propertyKey, prose } from "./source-text.ts";
import { block, intersection, NEVER, type TypeText, UNKNOWN, union, unionOf } from "./type-text.ts";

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
  optional(type: TypeText): TypeText;
  /** An object of which nothing is known. */
  anyObject: TypeText;
}

/** Where a type stands. */
interface Place {
  margin: string;
  /** The outermost schema that describes the same value, whose fields a `required` may name. */
  whole: Schema;
  /** The named schema being declared, as long as no object or list has been entered. */
  declaring?: string | undefined;
  /** The named schemas that are being written out in place, to break a cycle. */
  inlined?: string[] | undefined;
  isBranch?: boolean;
}

export interface Member {
  name: string;
  schema: Schema;
  required: boolean;
  /** In place of the schema's own. */
  type?: TypeText | undefined;
}

export interface SchemaTypes {
  typeFor(schema: Schema, margin?: string): TypeText;
  /** What the declaration of a named schema says. */
  bodyOf(name: string): TypeText;
  /** A field's lines, with its doc comment. */
  member(member: Member, margin: string): string;
}

const NULL: TypeText = { text: "null" };

export function schemaTypes(model: Model, dialect: Dialect): SchemaTypes {
  const cycles = cyclesOf(model);

  function typeFor(schema: Schema, margin = ""): TypeText {
    return typeAt(schema, { margin, whole: schema });
  }

  function bodyOf(name: string): TypeText {
    const schema = model.schemas[name] ?? {};
    return typeAt(schema, { margin: "", whole: schema, declaring: name });
  }

  function typeAt(schema: Schema, place: Place): TypeText {
    if (schema.not && !Object.keys(schema.not).length) return NEVER;
    const parts = partsOf(schema, place);
    const own = ownType(schema, place, parts.length ? "beside others" : "alone");
    const type = intersection([...parts, own]);
    return typesOf(schema).includes("null") ? union([type, NULL]) : type;
  }

  /** What a schema takes from others. */
  function partsOf(schema: Schema, place: Place): TypeText[] {
    const name = nameOf(schema);
    if (name === undefined && !schema.allOf && !schema.anyOf && !schema.oneOf) return [];
    const unions = [schema.anyOf, schema.oneOf].filter((branches) => branches?.length) as Schema[][];
    return [
      ...(name === undefined ? [] : [referenceAt(name, place)]),
      ...(schema.allOf ?? []).map((part) => typeAt(part, { ...place, isBranch: false })),
      ...unions.map((branches) =>
        keepingValues(union(branches.map((branch) => typeAt(branch, { ...place, isBranch: true })))),
      ),
    ].filter((part) => part !== UNKNOWN);
  }

  function referenceAt(name: string, place: Place): TypeText {
    const { declaring, inlined = [], isBranch } = place;
    if (declaring === undefined || !cycles.reaches(name, declaring)) return dialect.reference(name);
    if (isBranch) return cycles.reachesByBranches(name, declaring) ? UNKNOWN : dialect.reference(name);
    if (name === declaring || inlined.includes(name)) return UNKNOWN;
    // A subtype takes its parent's fields, and not the parent's list of subtypes.
    const { anyOf: _anyOf, oneOf: _oneOf, ...parent } = model.schemas[name] ?? {};
    return typeAt(parent, { ...place, inlined: [...inlined, name] });
  }

  /** What a schema's own keywords say. Beside others, a bare `type` adds nothing but noise. */
  function ownType(schema: Schema, place: Place, standing: "alone" | "beside others"): TypeText {
    const types = typesOf(schema);
    const values = schema.const === undefined ? schema.enum : [schema.const];
    if (values?.length && !types.includes("array") && values.every(isScalar)) return enumType(values, types);
    const named = types.filter((type) => type !== "null");
    if (!named.length) return types.length ? NULL : UNKNOWN;
    if (standing === "beside others" && !saysMoreThanItsType(schema)) return UNKNOWN;
    return union(
      named.map((type) => {
        if (type === "object") return objectType(schema, place);
        if (type === "array") return listType(schema, place.margin);
        return type === "boolean"
          ? { text: type }
          : dialect.scalar(type === "string" ? type : "number", schema);
      }),
    );
  }

  function enumType(listed: unknown[], types: SchemaType[]): TypeText {
    // YAML makes numbers and booleans of a string enum's bare values.
    const onlyStrings = types.filter((type) => type !== "null").join() === "string";
    const values = listed.map((value) => (onlyStrings && value !== null ? String(value) : value));
    // One value alone is a constant, by which a union's branches are told apart.
    const isOpen = dialect.opensEnums && values.filter((value) => value !== null).length > 1;
    const others = ["string", "number"].filter(
      (type) => isOpen && values.some((value) => typeof value === type),
    );
    return unionOf(...values.map((value) => literal(value)), ...others.map((type) => `(${type} & {})`));
  }

  function listType(schema: Schema, margin: string): TypeText {
    const { items = {}, prefixItems = [], enum: values } = schema;
    // An enum beside `type: array` is a common slip, and can only mean the items.
    const item = values?.every(isScalar) && !items.enum ? { ...items, enum: values } : items;
    return dialect.list(union([...prefixItems, item].map((each) => typeFor(each, margin))));
  }

  function objectType(schema: Schema, { margin, whole }: Place): TypeText {
    const { properties = {}, required = [] } = schema;
    const inner = `${margin}  `;
    const fields = Object.entries(properties).filter(([, field]) => !dialect.omits(flatten(model, field)));
    const members = fields.map(([name, field]) =>
      member({ name, schema: field, required: required.includes(name) }, inner),
    );
    for (const name of new Set(required)) {
      if (Object.hasOwn(properties, name)) continue;
      const described = flatten(model, whole).properties ?? {};
      const field = Object.hasOwn(described, name) ? described[name] : undefined;
      if (field && dialect.omits(flatten(model, field))) continue;
      members.push(`${inner}${propertyKey(name)}: {} | null;`);
    }

    const others = otherFieldsOf(schema);
    const isFree = others.every((other) => !Object.keys(other).length);
    if (!members.length && isFree) return dialect.anyObject;
    if (others.length) {
      // TypeScript holds the named fields to the index's type too.
      const type = members.length ? UNKNOWN : union(others.map((other) => typeFor(other, inner)));
      members.push(`${inner}[key: string]: ${type.text};`);
    }
    return block(members, margin);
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

  return { typeFor, bodyOf, member };
}

/** The stated types, or else the one that the other keywords imply. */
function typesOf(schema: Schema): SchemaType[] {
  if (schema.type) return typeof schema.type === "string" ? [schema.type] : schema.type;
  if (schema.items || schema.prefixItems) return ["array"];
  return schema.properties || schema.required?.length || otherFieldsOf(schema).length ? ["object"] : [];
}

/** The schemas of the fields that an object takes without naming them. */
function otherFieldsOf({ additionalProperties, patternProperties }: Schema): Schema[] {
  const others = patternProperties ? Object.values(patternProperties) : [];
  if (additionalProperties) others.push(additionalProperties === true ? {} : additionalProperties);
  return others.filter((other) => !other.not || Object.keys(other.not).length);
}

function saysMoreThanItsType(schema: Schema): boolean {
  const hasFields = Object.keys(schema.properties ?? {}).length > 0 || Boolean(schema.required?.length);
  return hasFields || Boolean(schema.items) || typeof schema.additionalProperties === "object";
}

function isScalar(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

/** TypeScript reduces `"a" | string` to `string`, and an editor then has no values to offer. */
function keepingValues(type: TypeText): TypeText {
  if (!type.members?.some(({ text }) => text.startsWith('"'))) return type;
  return union(type.members.map((each) => (each.text === "string" ? { text: "(string & {})" } : each)));
}
