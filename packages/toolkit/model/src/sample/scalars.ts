import RandExp from "randexp";
import { patternOf } from "../schema/pattern.ts";
import { isId, typeOf, typeOfValue, typesIn } from "../schema/traits.ts";
import type { Schema } from "../types/schema.ts";
import { epochSeconds, textByFormat, textByName } from "./plausible.ts";
import { type Random, randomFrom } from "./random.ts";

/** A document may ask for a longer text than is worth making. */
const MOST_CHARACTERS = 10_000;
const PATTERN_TRIES = 20;

export interface Wish {
  /** The field's name. */
  name: string;
  /** Without it, each value is the plainest that fits. */
  random: Random | undefined;
}

/** A quick check of the common keywords, which needs no validator. */
export function fitsScalar(flat: Schema, value: unknown): boolean {
  // A caller may give an id either way.
  if (isId(flat)) return typeof value === "string" || Number.isSafeInteger(value);
  const listed = flat.const === undefined ? flat.enum : [flat.const];
  if (listed) return listed.includes(value);
  const type = typeOfValue(value);
  if (typesIn(flat)?.some((each) => each === type || (each === "number" && type === "integer")) === false)
    return false;
  if (typeof value === "string") return fitsText(flat, value);
  if (typeof value !== "number") return true;
  const [least, most] = rangeOf(flat, Number.EPSILON * Math.max(1, Math.abs(value)));
  return value >= least && value <= most;
}

function fitsText({ minLength = 0, maxLength = Infinity, pattern = "" }: Schema, text: string): boolean {
  return text.length >= minLength && text.length <= maxLength && patternOf(pattern)?.test(text) !== false;
}

/** The least and the greatest value, where `gap` is how near a value may be to an exclusive bound. */
function rangeOf(flat: Schema, gap: number): [number, number] {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = flat;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = flat;
  return [Math.max(minimum, exclusiveMinimum + gap), Math.min(maximum, exclusiveMaximum - gap)];
}

export function madeUpNumber(flat: Schema, { name, random }: Wish): number {
  const step = flat.multipleOf || 1;
  const [least, most] = rangeOf(flat, step / 1000);
  const [first, last] = [Math.ceil(least / step), Math.floor(most / step)];
  if (first > last) return (least + most) / 2;
  const isTime = /(^|_)(at|time|timestamp|created|updated)$|[a-z](At|Timestamp)$/.test(name);
  const wish = random ? (isTime ? epochSeconds(random) : 1 + random(/id$/i.test(name) ? 99_999 : 100)) : 1;
  const steps = wish >= first && wish <= last ? wish : nearest(wish, [first, last], random);
  const value = Number((steps * step).toPrecision(15));
  // A validator divides, and 0.07 ÷ 0.01 is no whole number. A power of two always divides exactly.
  const isExact = Number.isInteger(value / step) && (typeOf(flat) !== "integer" || Number.isInteger(value));
  return isExact ? value : step * 2 ** Math.floor(Math.log2(Math.max(1, steps)));
}

function nearest(wish: number, [first, last]: [number, number], random: Random | undefined): number {
  const inward = random?.(Math.min(last - first + 1, 100)) ?? 0;
  return wish < first ? first + inward : last - inward;
}

export function madeUpText(flat: Schema, { name, random }: Wish): string {
  const { format = flat.contentEncoding === "base64" ? "byte" : undefined, minLength = 0 } = flat;
  const wish = textByFormat(format, random ?? (() => 0)) ?? (random ? textByName(name, random) : name);
  const text = (wish || "text").padEnd(Math.min(minLength, MOST_CHARACTERS), "x").slice(0, flat.maxLength);
  return fitsText(flat, text) ? text : (matching(flat, random ?? randomFrom(name)) ?? text);
}

function matching(flat: Schema, random: Random): string | undefined {
  const { pattern = "", minLength = 0, maxLength = Infinity } = flat;
  // A large count would fill the memory.
  if (/[{,]\d{5,},?\}/.test(pattern)) return undefined;
  try {
    const maker = new RandExp(pattern.replaceAll(/\\p\{N\w*\}/g, "\\d").replaceAll(/\\p\{\w+\}/g, "a"));
    maker.randInt = (from, to) => from + random(to - from + 1);
    for (let attempt = 0; attempt < PATTERN_TRIES; attempt++) {
      maker.max = Math.min(maxLength, 8 + Math.min(minLength, 100) * 2);
      const made = maker.gen();
      const text = [made, made.padEnd(minLength, made.at(-1)).slice(0, maxLength)].find(
        (each) => each !== "" && fitsText(flat, each),
      );
      if (text) return text;
    }
  } catch {
    // The pattern is in a dialect that the library doesn't read.
  }
  return undefined;
}
