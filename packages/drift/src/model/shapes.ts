import { DriftError } from "../error.ts";
import { canonical, type Json, record } from "../json.ts";
import { limits } from "../limits.ts";
import { memo, numbering } from "../memo.ts";
import { assumedIn, type Document } from "./document.ts";
import { meaningful } from "./keywords.ts";
import { Parts } from "./parts.ts";
import type { Shape, Variant } from "./shape.ts";
import { foldEnums, typesOf, variantOf } from "./variant.ts";

/** Most schemas are scalars, and those that are written alike can share a shape. Empty for annotations alone. */
function identityOf(part: Json): Json | string {
  let written = "";
  for (const keyword in part) {
    if (!meaningful.has(keyword)) continue;
    if (typeof part[keyword] === "object" && keyword !== "type" && keyword !== "enum") return part;
    written += keyword + JSON.stringify(part[keyword]);
  }
  return written;
}

/** Normalises the schemas of one document. A schema that is reached in many ways has one shape. */
export class Shapes {
  readonly document: Document;
  readonly #parts: Parts;
  readonly #shapes = new Map<string, Shape>();
  readonly #number = numbering<unknown>();

  constructor(document: Document) {
    this.document = document;
    this.#parts = new Parts(document);
  }

  /** The shape of a value that meets all of `schemas`. */
  of(schemas: unknown[]): Shape {
    const parts = [...this.#parts.of(schemas)];
    const nullable = this.#parts.allowsNull(schemas);
    return memo(this.#shapes, `${nullable} ${this.#key(parts, this.#unions(parts))}`, () => {
      const withDefault = parts.find((part) => part.default !== undefined);
      let variants: Variant[] | undefined;
      return {
        nullable,
        readOnly: parts.some((part) => part.readOnly === true),
        writeOnly: parts.some((part) => part.writeOnly === true),
        default: withDefault && canonical(withDefault.default),
        isId: parts.some((part) => part["x-id"] === true),
        isPathId: parts.some((part) => part["x-path-id"] === true),
        assumed: parts.flatMap(assumedIn),
        variants: () => (variants ??= this.#variants(parts)),
      };
    });
  }

  #unions(parts: Json[]): unknown[][] {
    const withUnions = parts.filter((part) => part.oneOf || part.anyOf);
    return withUnions.flatMap((part) => this.#parts.unionsIn(part)).filter((branches) => branches.length > 1);
  }

  #key(parts: Json[], unions: unknown[][]): string {
    const keys = new Set(unions.map(this.#number));
    for (const part of parts) {
      const identity = identityOf(part);
      if (identity) keys.add(this.#number(identity));
    }
    return [...keys].join();
  }

  #variants(outer: Json[]): Variant[] {
    const variants: Variant[] = [];
    const seen = new Set<string>();

    const expand = (parts: Json[], taken: number, depth: number): void => {
      this.#parts.checkDepth(depth);
      // A subtype that extends the union which lists it has already chosen its branch.
      const unions = this.#unions(parts.slice(taken)).filter(
        (branches) => !branches.some((branch) => this.#extends(branch, branches, parts)),
      );
      const key = this.#key(parts, unions);
      if (seen.has(key)) return;
      if (seen.add(key).size > limits.branches) {
        throw new DriftError(
          `${this.document.name}: a schema is past the limit of ${limits.branches} branches`,
        );
      }
      if (unions.length === 0) {
        variants.push(...typesOf(parts, depth > 0).map((type) => variantOf(this, parts, type)));
      }
      // Several unions on one schema stand side by side: their product would grow exponentially.
      for (const branch of unions.flat()) {
        expand([...this.#parts.of([branch], new Set(parts))], parts.length, depth + 1);
      }
    };
    expand(outer, 0, 0);
    return foldEnums(variants);
  }

  /** Whether `branch` is already among `parts`, and is itself built on the schema that holds `union`. */
  #extends(branch: unknown, union: unknown[], parts: Json[]): boolean {
    const target = this.document.target(record(branch));
    if (!parts.includes(record(target))) return false;
    return this.#unions([...this.#parts.of([target])].slice(1)).includes(union);
  }
}
