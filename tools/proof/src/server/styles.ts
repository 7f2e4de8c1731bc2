// Reads values back from the wire, by the table of styles in the OpenAPI specification.
import type { Parameter, Style } from "../source/document.ts";

/** Names, decoded, and values as they were sent: a delimiter counts only where it is not escaped. */
export type Pairs = [name: string, raw: string][];

/** Stands in for the schema: only whether it is a list or an object is used, and an object's field names. */
type Like = unknown;

export function decodeForm(raw: string): string {
  return decodeURIComponent(raw.replaceAll("+", " "));
}

export function pairsOf(text: string, separator: string | RegExp): Pairs {
  return text
    .split(separator)
    .filter(Boolean)
    .map((pair) => {
      const [name = "", ...rest] = pair.split("=");
      return [decodeForm(name), rest.join("=")];
    });
}

/** Removes the pairs that match, so that whatever is left at the end was not asked for. */
export function take(pairs: Pairs, matches: (name: string, raw: string) => boolean): Pairs {
  const taken = pairs.filter(([name, raw]) => matches(name, raw));
  for (const pair of taken) pairs.splice(pairs.indexOf(pair), 1);
  return taken;
}

/** A path's or a header's value: the styles `simple`, `label` and `matrix`. */
export function readText(raw: string, parameter: Parameter, like: Like): unknown {
  const { name, style = "simple", explode = false } = parameter;
  const decode = parameter.in === "header" ? String : decodeURIComponent;
  const prefix = { label: ".", matrix: ";" }[style] ?? "";
  if (!raw.startsWith(prefix)) return `${raw}, without "${prefix}"`;
  const text = raw.slice(prefix.length);
  if (style === "matrix") return readPairs(pairsOf(text, ";"), { name, explode }, like);
  if (typeof like !== "object") return decode(text);

  const parts = text.split(explode && style === "label" ? "." : ",");
  if (Array.isArray(like)) return parts.map((part) => decode(part));
  const flat = explode ? parts.flatMap((part) => part.split(/=(.*)/s, 2)) : parts;
  return objectOf(flat.map((part) => decode(part)));
}

/** A query's, a cookie's or a form's value: the styles `form`, `spaceDelimited`, `pipeDelimited` and `deepObject`. */
export function readPairs(pairs: Pairs, field: Style & { name: string }, like: Like): unknown {
  const { name, style = "form", explode = style === "form" } = field;
  const isScalar = typeof like !== "object";
  if (style === "deepObject" && !isScalar) {
    return readBrackets(
      take(pairs, (key) => key === name || key.startsWith(`${name}[`)),
      name,
    );
  }
  if (explode && !isScalar && !Array.isArray(like)) {
    const fields = Object.entries(like as object);
    return Object.fromEntries(fields.map(([key, value]) => [key, readPairs(pairs, { name: key }, value)]));
  }
  const raws = take(pairs, (key) => key === name).map(([, raw]) => raw);
  if (explode && !isScalar) return raws.map(decodeForm);
  const [raw] = raws;
  if (raw === undefined || raws.length > 1) return `${raws.length} values`;
  if (isScalar) return decodeForm(raw);
  const delimiter = { spaceDelimited: /%20|\+/, pipeDelimited: /%7C|\|/i }[style] ?? ",";
  const parts = raw.split(delimiter).map(decodeForm);
  return Array.isArray(like) ? parts : objectOf(parts);
}

function objectOf(namesAndValues: string[]): object {
  return Object.fromEntries(
    namesAndValues.flatMap((name, index) => (index % 2 ? [] : [[name, namesAndValues[index + 1]]])),
  );
}

/** `a[b][0]=1`, `a[b][]=1` and a repeated `a[b]=1` all give lists, as servers of such APIs read them. */
function readBrackets(pairs: Pairs, name: string): unknown {
  const root: Record<string, unknown> = {};
  for (const [key, raw] of pairs) {
    const steps = [...key.slice(name.length).matchAll(/\[(.*?)\]/g)].map(([, step = ""]) => step);
    let [parent, slot] = [root, "value"];
    for (const step of steps) {
      parent[slot] ??= /^\d*$/.test(step) ? [] : {};
      parent = parent[slot] as Record<string, unknown>;
      slot = step || String(parent.length);
    }
    parent[slot] = parent[slot] === undefined ? decodeForm(raw) : [parent[slot], decodeForm(raw)].flat();
  }
  return root.value;
}

/** A value as a text format carries it, with every scalar a string. */
export function asText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asText);
  if (typeof value !== "object" || value === null) return String(value);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, asText(field)]));
}

/** Whether OpenAPI says how the style writes this value. It is silent on nesting, and on empty values. */
export function canCarry({ style }: Style, value: unknown): boolean {
  if (typeof value !== "object") return true;
  const children = Object.values(value ?? {});
  const fits = (child: unknown): boolean =>
    style === "deepObject" ? canCarry({ style }, child) : typeof child !== "object";
  return children.length > 0 && children.every(fits);
}
