import type { Change } from "../findings/rules.ts";
import { hash } from "../shapes/digest.ts";
import { closedValues, type Unjudged, type Variant } from "../shapes/shape.ts";

/** A branch in a user's terms, since its position and schema name mean nothing on the wire. */
export function describe({ type, format, fields, contents }: Variant): string {
  for (const [name, { shape }] of fields) {
    const values = closedValues(shape);
    if (values?.size === 1) return `${type} with ${name} ${[...values][0]}`;
  }
  const names = [...fields.keys()];
  if (names.length > 0) return `${type} with ${names.slice(0, 5).join(", ")}${names.length > 5 ? ", …" : ""}`;
  const items = contents.get("[]")?.variants();
  return items ? `array of ${typeNames(items)}` : format ? `${type} (${format})` : type;
}

export function typeNames(variants: Variant[]): string {
  return [...new Set(variants.map(({ type }) => type))].sort().join(" or ") || "nothing";
}

/** A long value is cut short. Its digest stays, so that a baseline can tell one change from the next. */
const brief = (value: string | undefined): string | undefined =>
  value && value.length > 60 ? `${value.slice(0, 48)}… (${hash(value)})` : value;

export function* unjudgedChanges(base: Unjudged, revision: Unjudged): Generator<Change> {
  if (base.size + revision.size === 0) return;
  for (const name of new Set([...base.keys(), ...revision.keys()])) {
    const [was, is] = [base.get(name), revision.get(name)];
    if (was !== is)
      yield { rule: "not-judged", kind: "changed", aspect: name, from: brief(was), to: brief(is) };
  }
}
