import { cached, type NamedSchemas, type Schema } from "@codesec/model";
import { canonical } from "../canonical.ts";

import { numbering } from "../maps.ts";
import { digestOf } from "./digest.ts";
import { foldEnums } from "./enums.ts";
import { assumedIn, isCosmetic, stated } from "./keywords.ts";
import { Nulls } from "./nulls.ts";
import { SchemaParts, type Union } from "./parts.ts";
import { type Composition, closedValues, type Shape, uncomposed, type Variant } from "./shape.ts";
import { variantsOf } from "./variant.ts";

/** A list of parts, in which the unions of the first `decided` have had their branch chosen. */
interface Choice {
  parts: Schema[];
  decided: number;
  /** The last branch that was chosen, and from what. */
  last?: { outer: Choice; union: Union; branch: Schema };
}

/** What is met on the way from a schema to its variants. */
interface Expansion {
  variants: Variant[];
  unions: [Choice, Union][];
  discriminated: Choice[];
  /** Unions that apply to one value at once. */
  parallel: Union[][];
}

/** Of one schema, once nested unions are flattened. */
const mostBranches = 5_000;

const composing = new Set(["$ref", "allOf", "oneOf", "anyOf"]);

/** Most schemas are scalars, and those that are written alike can share a shape. Empty for annotations alone. */
function identityOf(part: Schema): Schema | string {
  let written = "";
  for (const keyword in part) {
    if (isCosmetic(keyword) || composing.has(keyword)) continue;
    const holdsSchemas = typeof part[keyword] === "object" && keyword !== "type" && keyword !== "enum";
    if (holdsSchemas || keyword.startsWith("unevaluated")) return part;
    written += keyword + JSON.stringify(part[keyword]);
  }
  return written;
}

/** Normalises the schemas of one document. A schema that is reached in many ways has one shape. */
export class Shapes {
  readonly parts: SchemaParts;
  readonly #nulls: Nulls;
  readonly #shapes = new Map<string, Shape>();
  readonly #branches = new Map<string, Variant[]>();
  readonly #number = numbering<unknown>();

  constructor(named: NamedSchemas, documentName: string) {
    this.parts = new SchemaParts(named, documentName);
    this.#nulls = new Nulls(this.parts);
  }

  /** The shape of a value that meets all of `schemas`. */
  of(...schemas: (Schema | undefined)[]): Shape {
    const given = schemas.filter((schema) => schema !== undefined);
    const nulls = { nullable: this.#nulls.areNamed(given), admitsNull: this.#nulls.areAdmitted(given) };
    return this.#shape({ parts: [...this.parts.of(given)], decided: 0 }, nulls);
  }

  /** Null is recorded on the whole shape, so a branch never has it. */
  #shape(choice: Choice, { nullable, admitsNull } = { nullable: false, admitsNull: false }): Shape {
    const { parts } = choice;
    const key = `${nullable} ${admitsNull} ${choice.decided} ${this.#key(parts, this.#unionsLeft(choice))}`;
    return cached(this.#shapes, key, () => {
      const [ownDefault] = stated(parts, "default");
      let variants: Variant[] | undefined;
      let composition: Composition | undefined;
      let expansion: Expansion | undefined;
      const expand = (): Variant[] => {
        const found = this.#expand(choice);
        if (found.unions.length + found.discriminated.length > 0) expansion = found;
        return foldEnums(found.variants);
      };
      return {
        nullable,
        admitsNull,
        listsNull: stated(parts, "enum")[0]?.includes(null),
        readOnly: parts.some((part) => part.readOnly),
        writeOnly: parts.some((part) => part.writeOnly),
        default: ownDefault === undefined ? undefined : canonical(ownDefault),
        isId: parts.some((part) => part.$marks?.id),
        isPathId: parts.some((part) => part.$marks?.pathId),
        assumed: parts.flatMap((part) => assumedIn(part.$marks)),
        variants: () => (variants ??= expand()),
        composition: () => {
          variants ??= expand();
          composition ??= expansion ? this.#compose(choice, expansion) : uncomposed;
          return composition;
        },
      };
    });
  }

  #unionsIn(parts: Schema[]): Union[] {
    return parts.flatMap((part) => this.parts.unionsIn(part)).filter(({ branches }) => branches.length > 1);
  }

  /** A subtype that extends the union which lists it has already chosen its branch. */
  #unionsLeft({ parts, decided }: Choice): Union[] {
    const isChosen = (branch: Schema, union: Union): boolean => {
      const target = this.parts.target(branch);
      if (!target || !parts.includes(target)) return false;
      return this.#unionsIn([...this.parts.of([target])].slice(1)).includes(union);
    };
    return this.#unionsIn(parts.slice(decided)).filter(
      (union) => !union.branches.some((branch) => isChosen(branch, union)),
    );
  }

  #key(parts: Schema[], unions: Union[]): string {
    const keys = new Set(unions.map(this.#number));
    for (const part of parts) {
      const identity = identityOf(part);
      if (identity) keys.add(this.#number(identity));
    }
    return [...keys].join();
  }

  #choose({ parts }: Choice, branch: Schema): Choice {
    return { parts: [...this.parts.of([branch], new Set(parts))], decided: parts.length };
  }

  #expand(root: Choice): Expansion {
    const found: Expansion = { variants: [], unions: [], discriminated: [], parallel: [] };
    const seen = new Set<string>();
    let leaves = 0;

    const visit = (choice: Choice, depth: number): void => {
      this.parts.checkDepth(depth);
      const { parts, decided } = choice;
      const unions = this.#unionsLeft(choice);
      const key = this.#key(parts, unions);
      if (seen.has(key)) return;
      seen.add(key);
      if (unions.length === 0) leaves++;
      if (Math.max(leaves, seen.size - leaves) > mostBranches) {
        this.parts.refuse(`a schema is past the limit of ${mostBranches} branches`);
      }
      if (parts.slice(decided).some((part) => part.discriminator)) found.discriminated.push(choice);
      if (unions.length === 0) {
        const make = (): Variant[] => variantsOf(this, parts, decided);
        found.variants.push(...(decided > 0 ? cached(this.#branches, key, make) : make()));
      }
      // Several unions on one schema stand side by side: their product would grow exponentially.
      if (unions.length > 1) found.parallel.push(unions);
      for (const union of unions) {
        found.unions.push([choice, union]);
        for (const branch of union.branches)
          visit({ ...this.#choose(choice, branch), last: { outer: choice, union, branch } }, depth + 1);
      }
    };
    visit(root, 0);
    return found;
  }

  #compose(root: Choice, { unions, discriminated, parallel }: Expansion): Composition {
    // A discriminator picks one branch, however alike they are.
    const oneOfs = unions
      .filter(([choice, { exclusive }]) => exclusive && !choice.parts.some((part) => part.discriminator))
      .map(([choice, { branches }]) => ({
        branches: branches.map((branch) => this.#shape(this.#choose(choice, branch))),
        outermost: choice === root,
        beside: () => this.#beside(choice),
      }));
    const discriminators: Composition["discriminators"] = new Map();
    for (const choice of discriminated) this.#addSubtypes(choice, discriminators);
    const written = parallel.map((together) =>
      together.map(({ branches, exclusive }) => ({ [exclusive ? "oneOf" : "anyOf"]: branches })),
    );
    const unjudged = new Map<string, string>();
    if (parallel.length > 0) unjudged.set("parallelUnions", digestOf(this.parts, "", written));
    return { oneOfs, discriminators, unjudged };
  }

  #beside({ last }: Choice): Variant[] {
    if (!last) return [];
    const others = last.union.branches.filter((branch) => branch !== last.branch);
    return [
      ...others.flatMap((branch) => this.#shape(this.#choose(last.outer, branch)).variants()),
      ...this.#beside(last.outer),
    ];
  }

  #addSubtypes(choice: Choice, discriminators: Composition["discriminators"]): void {
    for (const holder of choice.parts.slice(choice.decided)) {
      if (!holder.discriminator) continue;
      const { propertyName, mapping } = holder.discriminator;
      const subtypes = cached(discriminators, propertyName, () => new Map<string, Shape>());
      const entries = Object.entries(mapping).map(([value, $ref]) => ({
        value,
        target: this.parts.target({ $ref }),
      }));
      // A subtype inherits the discriminator, but is none of its siblings.
      const own = entries.filter(
        ({ target }) => target && target !== holder && choice.parts.includes(target),
      );
      for (const { value, target } of own.length > 0 ? own : entries) {
        if (!target) continue;
        const subtype = this.#shape(this.#choose(choice, target));
        for (const sent of valuesSent(subtype, propertyName, value)) subtypes.set(sent, subtype);
      }
    }
  }
}

/** A mapping defaults to the schema's name. If the subtype lists other values for the field, those are what is sent. */
function valuesSent(subtype: Shape, propertyName: string, mapped: string): Iterable<string> {
  const listed = closedValues(subtype.variants()[0]?.fields.get(propertyName)?.shape);
  return listed && !listed.has(canonical(mapped)) ? listed : [canonical(mapped)];
}
