import { cached } from "@codesec/model";
import { numbering } from "../maps.ts";
import { ownRules, type Shape, type Variant } from "../shapes/shape.ts";

/** Two variants get the same number exactly when they are the same down to the given number of levels. */
export class Fingerprints {
  readonly #number = numbering<string>();
  readonly #fingerprints = new Map<Variant, number[]>();

  of(variant: Variant, levels: number): number {
    const fingerprints = cached(this.#fingerprints, variant, () => [this.#number(signature(variant))]);
    const at = variant.fields.size + variant.contents.size === 0 ? 0 : levels;
    fingerprints[at] ??= this.#number(
      `${fingerprints[0]}:${childrenOf(variant).map(([, shape]) => this.ofShape(shape, levels - 1))}`,
    );
    return fingerprints[at];
  }

  ofShape(shape: Shape, levels: number): string {
    const fingerprints = new Set(shape.variants().map((variant) => this.of(variant, levels)));
    return [...fingerprints].sort().join("|");
  }
}

export function childrenOf({ fields, contents }: Variant): [string, Shape][] {
  return [...[...fields].map(([name, { shape }]): [string, Shape] => [`.${name}`, shape]), ...contents];
}

function signature(variant: Variant): string {
  const { values, closed, fields } = variant;
  const required = [...fields.values()].map((field) => field.required);
  const children = childrenOf(variant).map(([step, shape]) => [
    step,
    shape.nullable,
    shape.default,
    shape.readOnly,
    shape.writeOnly,
  ]);
  return JSON.stringify([ownRules(variant), closed, [...(values ?? [])], required, children]);
}
