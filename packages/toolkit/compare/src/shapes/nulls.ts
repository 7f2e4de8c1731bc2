import type { Schema } from "@codesec/model";
import { type Answer, some } from "./admits.ts";
import { impliedTypes, typesIn, valuesIn } from "./keywords.ts";
import type { SchemaParts } from "./parts.ts";

/** Authors often name null in one keyword and forget it in another, so both readings are kept. */
export class Nulls {
  readonly #parts: SchemaParts;
  readonly #named = new Map<Schema, boolean | undefined>();
  readonly #admitted = new Map<Schema, boolean>();

  constructor(parts: SchemaParts) {
    this.#parts = parts;
  }

  /** Whether the outermost keyword that speaks of null allows it. */
  areNamed(schemas: Schema[]): boolean {
    return every(schemas.map((schema) => this.#names(schema))) ?? false;
  }

  /** Whether a validator would pass null. */
  areAdmitted(schemas: Schema[]): boolean {
    return schemas.every((schema) => this.#admits(schema, 0));
  }

  /** Undefined where a schema does not say. */
  #names(schema: Schema): boolean | undefined {
    const stated = typesIn(schema)?.includes("null") ?? valuesIn(schema)?.includes(null);
    if (stated !== undefined) return stated;
    if (!this.#named.has(schema)) {
      this.#named.set(schema, undefined);
      const ask = (inner: Schema): boolean | undefined => this.#names(inner);
      const unions = [schema.oneOf, schema.anyOf].map((union) =>
        union?.length ? some(union.map(ask)) : undefined,
      );
      this.#named.set(schema, every([...this.#parts.named(schema).map(ask), ...unions]));
    }
    return this.#named.get(schema);
  }

  /** Whether its keywords imply a type that it doesn't state. If so, it is not meant to accept null. */
  #isTyped(schema: Schema): boolean {
    const parts = [...this.#parts.of([schema])];
    const hasBranches = parts.some((part) =>
      this.#parts.unionsIn(part).some(({ branches }) => branches.length > 1),
    );
    return this.#names(schema) === undefined && (hasBranches || impliedTypes(parts).length > 0);
  }

  #admits(schema: Schema, depth: number): boolean {
    this.#parts.checkDepth(depth);
    if (typesIn(schema)?.includes("null") === false || valuesIn(schema)?.includes(null) === false)
      return false;
    if (!this.#admitted.has(schema)) {
      this.#admitted.set(schema, true);
      const passes = (inner: Schema | undefined): boolean => !inner || this.#admits(inner, depth + 1);
      const { anyOf, oneOf, not } = schema;
      const admitted =
        this.#parts.named(schema).every(passes) &&
        (!schema.enum?.length || schema.enum.includes(null)) &&
        (!anyOf?.length || anyOf.some(passes)) &&
        (!oneOf?.length ||
          (oneOf.some(passes) && oneOf.filter((one) => passes(one) && !this.#isTyped(one)).length < 2)) &&
        (!not || !passes(not)) &&
        (!schema.if || passes(passes(schema.if) ? schema.then : schema.else));
      this.#admitted.set(schema, admitted);
    }
    return this.#admitted.get(schema) === true;
  }
}

/** Passes over those that do not say. */
const every = (answers: Answer[]): Answer => [false, true].find((answer) => answers.includes(answer));
