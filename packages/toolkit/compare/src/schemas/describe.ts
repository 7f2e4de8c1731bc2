import { canonical } from "../canonical.ts";
import type { Change } from "../findings/rules.ts";
import { type Branch, joined, type Value } from "../findings/value.ts";
import { closedValues, type Unjudged, type Variant } from "../shapes/shape.ts";

export function describe({ type, format, fields, contents }: Variant): Branch {
  for (const [name, { shape }] of fields) {
    const [value, another] = closedValues(shape) ?? [];
    if (value && !another) return { type, tag: { name, value } };
  }
  if (fields.size > 0) return { type, fields: [...fields.keys()] };
  const items = contents.get("[]")?.variants();
  return items ? { type, items: typeNames(items) } : { type, format };
}

export function typeNames(variants: Variant[]): Value {
  const types = variants.map(({ type }) => type);
  return joined("anyOf", types);
}

export function* unjudgedChanges(base: Unjudged, revision: Unjudged): Generator<Change> {
  if (base.size + revision.size === 0) return;
  for (const key of new Set([...base.keys(), ...revision.keys()])) {
    const [from, to] = [base.get(key), revision.get(key)];
    const [aspect, name] = key.split(/ (.*)/s);
    if (canonical(from) !== canonical(to))
      yield { rule: "not-judged", kind: "rewritten", aspect, name, from, to };
  }
}
