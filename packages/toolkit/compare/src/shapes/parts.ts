import { cached, conjuncts, limits, type NamedSchemas, type Schema, targetOf } from "@codesec/model";
import { DriftError } from "../error.ts";
import { typesIn, valuesIn } from "./keywords.ts";

/** The branches of a `oneOf` or an `anyOf`, without those for null. */
export interface Union {
  branches: Schema[];
  exclusive: boolean;
}

const never: Schema = { not: {} };

/** Lists the parts of composed schemas. They aren't merged, since a merge would hide differences between them. */
export class SchemaParts {
  readonly #named: NamedSchemas;
  readonly #documentName: string;
  readonly #unions = new Map<Schema, Union[]>();

  constructor(named: NamedSchemas, documentName: string) {
    this.#named = named;
    this.#documentName = documentName;
  }

  /** Every schema that a value must meet, outermost first. "X or null" counts as X. */
  of(schemas: Schema[], parts: Set<Schema> = new Set()): Set<Schema> {
    for (const part of schemas.flatMap((schema) => conjuncts(this.#named, schema))) {
      if (parts.has(part)) continue;
      parts.add(part);
      for (const { branches } of this.unionsIn(part))
        if (branches.length < 2) this.of([branches[0] ?? never], parts);
    }
    return parts;
  }

  /** What an object's parts say of one field. Undefined where none lists it. */
  fieldOf(object: Schema, name: string): Schema | undefined {
    const allOf: Schema[] = [];
    for (const { properties = {} } of this.of([object])) {
      const field = Object.hasOwn(properties, name) && properties[name];
      if (field) allOf.push(field);
    }
    return allOf.length > 0 ? { allOf } : undefined;
  }

  /** The named schema that it stands for, if any. */
  target(schema: Schema): Schema | undefined {
    return targetOf(this.#named, schema);
  }

  /** The parts that a schema names itself, without theirs. */
  named(schema: Schema): Schema[] {
    const target = this.target(schema);
    return target ? [target, ...(schema.allOf ?? [])] : (schema.allOf ?? []);
  }

  unionsIn(schema: Schema): Union[] {
    if (!schema.oneOf && !schema.anyOf) return [];
    return cached(this.#unions, schema, () =>
      [schema.oneOf, schema.anyOf].flatMap((written, index) =>
        written?.length
          ? { branches: written.filter((branch) => !this.#isNull(branch)), exclusive: index === 0 }
          : [],
      ),
    );
  }

  checkDepth(depth: number): void {
    if (depth > limits.depth) this.refuse(`schemas are composed past the depth limit of ${limits.depth}`);
  }

  refuse(cause: string): never {
    throw new DriftError(`${this.#documentName}: ${cause}`);
  }

  #isNull(branch: Schema): boolean {
    const onlyNull =
      valuesIn(branch)?.every((value) => value === null) || typesIn(branch)?.every((type) => type === "null");
    if (onlyNull) return true;
    const target = this.target(branch);
    return target !== undefined && this.#isNull(target);
  }
}
