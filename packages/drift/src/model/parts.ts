import { DriftError } from "../error.ts";
import { isRecord, type Json, list } from "../json.ts";
import { limits } from "../limits.ts";
import { memo } from "../memo.ts";
import { type Document, follow } from "./document.ts";
import { typesIn, valuesIn } from "./keywords.ts";

/** The schema `false`. */
const never: Json = { type: [] };

// 3.0 ignores what stands beside a $ref. Authors still write these there, and mean them.
const meantBesideRef = ["nullable", "readOnly", "writeOnly", "default", "x-assumption"];

/** Takes composed schemas apart. */
export class Parts {
  readonly #document: Document;
  readonly #ignoresSiblings: boolean;
  readonly #trimmed = new Map<Json, Json>();
  readonly #targets = new Map<Json, unknown>();
  readonly #nulls = new Map<Json, Null>();
  readonly #unions = new Map<Json, unknown[][]>();

  constructor(document: Document) {
    this.#document = document;
    this.#ignoresSiblings = !String(document.root.openapi).startsWith("3.1");
  }

  /** Every schema that a value must meet, outermost first: `$ref`, `allOf` and `X or null` are seen through. */
  of(schemas: unknown[], parts = new Set<Json>(), depth = 0): Set<Json> {
    this.checkDepth(depth);
    for (const schema of schemas) {
      const node = this.#own(schema);
      if (!node || parts.has(node)) continue;
      parts.add(node);
      if (!node.allOf && !node.oneOf && !node.anyOf && !this.#targets.has(node)) continue;
      const sole = this.unionsIn(node).filter((branches) => branches.length === 1);
      this.of([...this.#conjuncts(node), ...sole.flat()], parts, depth + 1);
    }
    return parts;
  }

  /** The branches of a schema's `oneOf` and of its `anyOf`, without those for null. */
  unionsIn(node: Json): unknown[][] {
    if (!node.oneOf && !node.anyOf) return [];
    return memo(this.#unions, node, () =>
      writtenUnions(node).map((branches) => branches.filter((branch) => !this.#isNull(branch))),
    );
  }

  allowsNull(schemas: unknown[]): boolean {
    return Boolean(all(schemas.map((schema) => this.#null(schema, 0))));
  }

  checkDepth(depth: number): void {
    if (depth <= limits.depth) return;
    throw new DriftError(
      `${this.#document.name}: schemas are composed past the depth limit of ${limits.depth}`,
    );
  }

  #own(schema: unknown): Json | undefined {
    if (!isRecord(schema)) return schema === false ? never : undefined;
    if (typeof schema.$ref !== "string") return schema;
    return memo(this.#trimmed, schema, () => {
      follow(this.#document, schema); // Refuses a circle of bare $refs, which would read as any value.
      const kept = Object.entries(schema).filter(([key]) => meantBesideRef.includes(key));
      const node = this.#ignoresSiblings ? Object.fromEntries(kept) : schema;
      this.#targets.set(node, this.#document.target(schema));
      return node;
    });
  }

  #conjuncts(node: Json): unknown[] {
    return this.#targets.has(node) ? [this.#targets.get(node), ...list(node.allOf)] : list(node.allOf);
  }

  #isNull(branch: unknown): boolean {
    const node = follow(this.#document, branch);
    const values = valuesIn(node);
    const onlyNull = values?.length === 1 && values[0] === null;
    return onlyNull || (typesIn(node)?.every((type) => type === "null") ?? false);
  }

  #null(schema: unknown, depth: number): Null {
    this.checkDepth(depth);
    const node = this.#own(schema);
    if (!node) return undefined;
    if (node.nullable === true) return node.type === undefined && !node.properties ? "added" : true;
    const stated = typesIn(node)?.includes("null") ?? valuesIn(node)?.includes(null);
    if (stated !== undefined) return stated;
    if (!this.#nulls.has(node)) {
      this.#nulls.set(node, undefined);
      const ask = (inner: unknown): Null => this.#null(inner, depth + 1);
      const unions = writtenUnions(node).map((branches) => branches.some(ask));
      this.#nulls.set(node, all([...this.#conjuncts(node).map(ask), ...unions]));
    }
    return this.#nulls.get(node);
  }
}

/** Undefined where a schema does not say. "added" is a bare `nullable: true`, meant to overrule other parts. */
type Null = boolean | "added" | undefined;

function all(answers: Null[]): Null {
  return (["added", false, true] as const).find((answer) => answers.includes(answer));
}

function writtenUnions(node: Json): unknown[][] {
  return [list(node.oneOf), list(node.anyOf)].filter((branches) => branches.length > 0);
}
