import type { ErrorObject } from "ajv";
import { isRecord, type Json, own, put, record } from "../json.ts";
import type { Branch } from "../schema/branches.ts";
import { type Direction, objectView, otherKeySchema, travels } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { allowsNull, isOpenEnum, isPathId, knownValues, typeOf } from "../schema/traits.ts";
import { type SchemaNode, visitSchema } from "../schema/visit.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { keywordErrors } from "./keywords.ts";

/** One way in which a value departs from its schema. */
export interface Violation {
  /** A keyword such as `type` or `required`, or `pathId`, `unknownField` or `unknownValue` (of an open enum). */
  rule: string;
  /** The keys and indexes that lead to the value, or to where it is missing. */
  path: (string | number)[];
  /** The same in the schema's terms, with `[]` for an index and `*` for a key that it doesn't name. */
  steps: string[];
  /** The path as a programmer writes it, such as `filter.names[0]`. */
  field: string;
  /** Starts with the field, and never quotes the value. */
  message: string;
  value: unknown;
  /** The flattened schema of the value. For a key that isn't known, that of its object. */
  schema: Schema;
}

export interface ValidatorOptions {
  /**
   * A request needn't have read-only fields, nor a response write-only ones.
   * @example "request"
   */
  direction?: Direction | undefined;
  /**
   * What becomes of a key in an object that names its fields and says nothing of others. `report` also reports a new
   * value of an open enum, and `remove` deletes the key from a valid value.
   * @default "allow"
   */
  unknownFields?: "allow" | "report" | "remove" | undefined;
  /**
   * Writes each missing field's default into a valid value.
   * @default false
   */
  fillDefaults?: boolean | undefined;
  /**
   * Checks `format`.
   * @default true
   */
  formats?: boolean | undefined;
  /**
   * What messages call the whole value.
   * @default "The value"
   */
  label?: string | undefined;
  /**
   * Passes over a violation, before a union's nearest branch is chosen. An unknown key that it passes is not removed.
   * @example ({ value }) => value === null
   */
  ignore?: ((violation: Violation) => boolean) | undefined;
}

/** Gives nothing for a valid value. With `pathParameters`, a field that repeats one must have its value. */
export type Validator = (value: unknown, pathParameters?: Record<string, string>) => Violation[];

/** A violation, or a change to make once the value has proved valid. */
interface Finding {
  violation?: Violation;
  change?: () => void;
}

interface State {
  value: unknown;
  path: Violation["path"];
  pathParameters: Record<string, string> | undefined;
}
type Node = SchemaNode<Finding[], State>;

/**
 * Checks values as servers and the SDK read them: a `oneOf` needs any one branch, and an integer past 2^53 may be its
 * digits. For a value that meets no branch, it reports on the nearest. Making one costs nothing.
 */
export function validatorFor(model: NamedSchemas, schema: Schema, options: ValidatorOptions = {}): Validator {
  const { direction, unknownFields = "allow", fillDefaults, formats = true, label = "The value" } = options;

  function report(node: Node, rule: string, says: string, at: Partial<Violation> = {}): Finding[] {
    const { path = node.state.path } = at;
    const field = fieldName(path);
    const message = `${field || label} ${says}`;
    const { steps, flat, state } = node;
    const violation = { rule, path, steps, field, message, value: state.value, schema: flat, ...at };
    return options.ignore?.(violation) ? [] : [{ violation }];
  }

  function union({ state, instead }: Node, branches: Branch[]): Finding[] {
    const fields = record(state.value);
    const tagged = branches.filter(({ tag }) => tag?.values.some((value) => value === own(fields, tag.name)));
    let nearest = { findings: [] as Finding[], distance: Infinity };
    for (const branch of tagged.length > 0 ? tagged : branches) {
      const findings = instead(branch.schema);
      const distance = findings.reduce((sum, finding) => sum + weightOf(finding, state.path.length), 0);
      if (distance === 0) return findings;
      if (distance < nearest.distance) nearest = { findings, distance };
    }
    return nearest.findings;
  }

  function other(node: Node): Finding[] {
    const { flat, state, below } = node;
    const { value, path, pathParameters } = state;
    const errors = isBigInteger(flat, value) ? [] : keywordErrors(model, flat, value);
    const wrongType = errors.find(({ keyword }) => keyword === "type");
    if (wrongType) return report(node, "type", sayingOf(wrongType));
    const findings = errors
      .filter(({ keyword }) => keyword !== "if" && (formats || keyword !== "format"))
      .flatMap((error) => report(node, error.keyword, sayingOf(error)));

    if (unknownFields === "report" && isOpenEnum(flat) && !knownValues(flat)?.includes(value))
      findings.push(...report(node, "unknownValue", "is none of the known values"));
    const inPath = isPathId(flat) ? own(pathParameters, String(path.at(-1))) : undefined;
    if (inPath !== undefined && inPath !== String(value))
      findings.push(...report(node, "pathId", "must be the same as in the path"));
    if (isRecord(value)) return findings.concat(checkFields(node, value));
    if (!Array.isArray(value)) return findings;
    return findings.concat(
      value.flatMap((item, index) => {
        const items = flat.prefixItems?.[index] ?? flat.items;
        return items ? below("[]", items, { value: item, path: [...path, index], pathParameters }) : [];
      }),
    );
  }

  function checkFields(node: Node, value: Json): Finding[] {
    const { flat, state, steps, below } = node;
    const { properties = {}, required = [] } = flat;
    const view = objectView(model, flat);
    const isClosed = view?.isOpen === false;
    const at = (name: string): Partial<Violation> & Pick<Violation, "path"> => ({
      path: [...state.path, name],
      steps: [...steps, name],
      value: own(value, name),
    });

    const missing = required.flatMap((name) => {
      if (own(value, name) !== undefined) return [];
      const field = own(properties, name);
      const schema = flatten(model, field ?? {});
      // Where it is no field and no key of a map, the name is a slip.
      const isNeeded = field ? travels(schema, direction) : !isClosed;
      const isFilled = fillDefaults && schema.default !== undefined;
      return isNeeded && !isFilled ? report(node, "required", "is required", { ...at(name), schema }) : [];
    });
    const given = Object.keys(value).flatMap((name): Finding[] => {
      if (value[name] === undefined) return [];
      const named = own(properties, name) ?? view?.fields.get(name);
      const field = named ?? otherKeySchema(flat, name);
      const inner = { value: value[name], path: [...state.path, name], pathParameters: state.pathParameters };
      if (field) return below(named ? name : "*", field, inner);
      if (field === undefined && (unknownFields === "allow" || !isClosed)) return [];
      const says = `is not known. Use ${Object.keys(properties).join(", ") || "no field"}`;
      if (field === false) return report(node, "additionalProperties", says, at(name));
      const findings = report(node, "unknownField", says, at(name));
      return unknownFields === "report"
        ? findings
        : findings.map(() => ({ change: () => delete value[name] }));
    });
    const defaults = Object.entries(fillDefaults ? properties : {}).flatMap(([name, field]): Finding[] => {
      const fallback = flatten(model, field).default;
      if (fallback === undefined || own(value, name) !== undefined) return [];
      return [{ change: () => put(value, name, structuredClone(fallback)) }];
    });
    return [...missing, ...given, ...defaults];
  }

  const enter = ({ flat, state }: Node): Finding[] | undefined =>
    state.value === null && allowsNull(flat) ? [] : undefined;

  return (value, pathParameters) => {
    const findings = visitSchema(model, schema, { enter, union, other }, { value, path: [], pathParameters });
    const violations = findings.flatMap(({ violation }) => violation ?? []);
    if (violations.length === 0) for (const { change } of findings) change?.();
    return violations;
  };
}

/** How far a finding puts a branch from the value. A wrong type or constant says that another branch was meant. */
function weightOf({ violation }: Finding, depth: number): number {
  if (!violation || violation.rule.startsWith("unknown")) return 1e-6;
  const below = violation.path.length - depth;
  if (below === 0 && violation.rule === "type") return 1e6;
  return below === 1 && knownValues(violation.schema)?.length === 1 ? 1e3 : 1;
}

/** JavaScript can't hold an integer past 2^53, so it is read, and may be sent, as its digits. */
function isBigInteger(flat: Schema, value: unknown): boolean {
  if (typeof value !== "string" || !/^(integer|number)$/.test(typeOf(flat) ?? "")) return false;
  return /^-?\d+$/.test(value) && !Number.isSafeInteger(Number(value));
}

function sayingOf({ keyword, params, message = "is not valid", instancePath }: ErrorObject): string {
  if (instancePath) return `has a part at ${instancePath} that ${message}`;
  if (keyword === "enum") return `must be one of ${params.allowedValues.join(", ")}`;
  if (keyword === "const") return `must be ${JSON.stringify(params.allowedValue)}`;
  return keyword === "not" ? "is not allowed" : message;
}

function fieldName(path: Violation["path"]): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index ? `.${key}` : key)).join("");
}
