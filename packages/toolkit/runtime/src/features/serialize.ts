// OpenAPI's styles. openapi-fetch does the joining, and is given text that is escaped already: it would leave
// the keys of an object as they are, and under `allowReserved` the values too.
import { serializeArrayParam, serializeObjectParam } from "openapi-fetch";
import { type Fields, isAbsent, isObject, refuse } from "../checks.ts";
import type { Serialization } from "../definition.ts";

export type Escape = (text: string) => string;
type Style = NonNullable<Serialization["style"]>;

/** Leaves reserved characters and percent-encoded ones as they are, except those that would end the value. */
const keepReserved: Escape = (text) =>
  encodeURIComponent(text).replace(/%(3A|2F|3F|40|24|2C|3B|25(?=[\dA-Fa-f]{2}))/g, (triplet) =>
    decodeURIComponent(triplet),
  );

/** OpenAPI stops at one level. Deeper values go on in the same brackets, as the servers that take them expect. */
function deepPairs(name: string, value: unknown, escapeText: Escape): string[] {
  if (isAbsent(value)) return [];
  if (typeof value !== "object") return [`${name}=${escapeText(`${value}`)}`];
  return Object.entries(value).flatMap(([key, item]) =>
    deepPairs(`${name}%5B${encodeURIComponent(key)}%5D`, item, escapeText),
  );
}

interface Field extends Serialization {
  name: string;
  style: Style;
  /** The default is percent-encoding. */
  escapeText?: Escape;
}

/** One parameter or form field as text. It is empty where there is nothing to send. */
export function serialize(given: unknown, field: Field): string {
  if (given === undefined || (given === null && !field.json)) return "";
  const { style, explode = style === "form", allowReserved } = field;
  const { escapeText = allowReserved ? keepReserved : encodeURIComponent } = field;
  const name = encodeURIComponent(field.name);
  const value = field.json ? JSON.stringify(given) : given;
  if (style === "deepObject") return deepPairs(name, value, escapeText).join("&");

  const delimiter = style === "spaceDelimited" ? " " : style === "pipeDelimited" && "|";
  const tooDeep = `${field.name} is nested too deeply for the style ${style}.`;
  const scalar = (item: unknown): string => {
    if (typeof item === "object") refuse(tooDeep);
    // The delimiter is itself written escaped, so a server could not tell the two apart.
    if (delimiter && !explode && typeof value === "object" && `${item}`.includes(delimiter))
      refuse(
        `${field.name} is separated by ${delimiter === " " ? "spaces" : "pipes"}, so no item may hold one.`,
      );
    return escapeText(`${item}`);
  };
  const options = { explode, allowReserved: true };
  const joined = (items: unknown[]): string => {
    const text = serializeArrayParam(name, items.map(scalar), { ...options, style });
    return delimiter ? text.replaceAll("|", "%7C") : text;
  };
  if (!isObject(value)) {
    const items = [value].flat().filter((item) => !isAbsent(item));
    return items.length ? joined(items) : "";
  }

  const entries = Object.entries(value).filter(([, item]) => !isAbsent(item));
  if (!entries.length) return "";
  if (!explode) return joined(entries.flat());
  if (style === "form" || style === "spaceDelimited" || style === "pipeDelimited") {
    // Each field is a parameter of its own, so a list in it repeats its name. An object in it would lose its name.
    if (entries.some(([, item]) => isObject(item))) refuse(tooDeep);
    const pairs = entries.map(([key, item]) => serialize(item, { name: key, style: "form", escapeText }));
    return pairs.filter(Boolean).join("&");
  }
  const fields: Fields = Object.fromEntries(entries.map(([key, item]) => [escapeText(key), scalar(item)]));
  return serializeObjectParam(name, fields, { ...options, style });
}
