import { essenceOf, type Header } from "@codesec/model";
import { canonical } from "../canonical.ts";
import type { Place } from "../findings/difference.ts";
import type { Value } from "../findings/value.ts";
import { isNumeric } from "../shapes/keywords.ts";
import type { Recorder } from "./recorder.ts";

type Written = Pick<Header, "style" | "explode" | "mediaType">;

const styleOf = ({ mediaType, style, explode }: Written): Value => mediaType ?? { style, explode };

/** Equal for two styles that write a value of this type with the same characters. */
function spelling({ mediaType, style, explode }: Written, type: string): string {
  const isScalar = type !== "array" && type !== "object" && type !== "any";
  const essence = mediaType && essenceOf(mediaType);
  if (essence) {
    const isPlain =
      essence === "text/plain" || (essence.endsWith("json") && (isNumeric(type) || type === "boolean"));
    return isScalar && isPlain ? "plain" : essence;
  }
  if (isScalar) return style === "label" || style === "matrix" ? style : "plain";
  if (style === "deepObject" || (style === "simple" && type === "array")) return style;
  // Exploded, there is nothing left to delimit.
  return explode && style.endsWith("Delimited") ? "form true" : `${style} ${explode}`;
}

/** Compares how one value is written: a parameter, a header, or a field of a form. */
export function compareSerialisation(place: Place, [was, is]: [Header, Header], recorder: Recorder): void {
  if (canonical(styleOf(was)) !== canonical(styleOf(is))) {
    const typesOf = (side: 0 | 1, { schema }: Header): string[] =>
      recorder.sides[side].shapes
        .of(schema)
        .variants()
        .map(({ type }) => type);
    const [from, to] = [typesOf(0, was), typesOf(1, is)];
    const [sent, taken] = recorder.context.direction === "request" ? [from, to] : [to, from];
    // A list that becomes a scalar is reported as that.
    const stays = (type: string): boolean =>
      !/array|object/.test(type) || taken.some((other) => /array|object|any/.test(other));
    if (sent.some((type) => stays(type) && spelling(was, type) !== spelling(is, type))) {
      const styles = { from: styleOf(was), to: styleOf(is) };
      recorder.note(place, { rule: "style-changed", kind: "changed", aspect: "style", ...styles }, was);
    }
  }
  for (const keyword of ["allowReserved", "allowEmptyValue"] as const) {
    if (Boolean(was[keyword]) === Boolean(is[keyword])) continue;
    const rule = is[keyword] ? "constraint-loosened" : "constraint-tightened";
    recorder.note(place, { rule, kind: is[keyword] ? "gained" : "lost", aspect: keyword, keyword }, was);
  }
}
