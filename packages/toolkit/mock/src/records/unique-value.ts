import { flatten, type Schema, typeOf } from "@codesec/model";
import type { Values } from "../answers/values.ts";
import { fromText } from "../call/from-text.ts";

interface Wish {
  /** The schema of the field that holds the value in a response. */
  field: Schema;
  /** The schema of the parameter in which it comes back. */
  parameter?: Schema | undefined;
  name: string;
  /** Each number gives another value. */
  serial: number;
  subject: string;
  /** Comes first. */
  preferred?: unknown;
  isTaken?(value: string): boolean;
}

const TRIES = 4;

/** An id or a cursor that fits both of its schemas. Nothing if they allow no further value. */
export function uniqueValue(values: Values, wish: Wish): string | number | undefined {
  const { field, parameter = {}, isTaken } = wish;
  for (const value of candidates(values, wish)) {
    if ((typeof value !== "string" && typeof value !== "number") || value === "" || isTaken?.(String(value)))
      continue;
    if (values.fits(field, value) && values.fits(parameter, fromText(values.model, parameter, String(value))))
      return value;
  }
  return undefined;
}

function* candidates(
  values: Values,
  { field, parameter = {}, name, serial, subject, preferred }: Wish,
): Generator<unknown> {
  yield preferred;
  const flats = [flatten(values.model, field), flatten(values.model, parameter)];
  const numeric = flats.find((flat) => /^(integer|number)$/.test(typeOf(flat) ?? ""));
  if (numeric) {
    for (const start of [0, Math.max(...flats.map(({ minimum = 1 }) => minimum)) - 1, 100_000])
      yield* [start + serial, String(start + serial)];
  }
  // An example such as `ord_17` shows what ids look like.
  for (const example of flats.flatMap(({ examples = [] }) => examples)) {
    if (typeof example === "string" && /^([a-z]+[_-])?\d+$/i.test(example))
      yield example.replace(/\d+$/, String(serial));
  }
  for (let attempt = 0; attempt < TRIES; attempt++) {
    for (const { examples, default: fallback, ...flat } of flats) {
      yield values.sample(
        { ...flat, type: typeOf(flat) ?? "string" },
        { subject: `${subject}/${serial}/${attempt}`, name },
      );
    }
  }
  yield String(serial);
}
