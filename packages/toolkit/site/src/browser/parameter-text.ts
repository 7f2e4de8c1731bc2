// A parameter's value as text, in the styles of https://spec.openapis.org/oas/latest.html#style-values.

/** What the samples need to know of an input. */
export interface TargetInput {
  name: string;
  wireName: string;
  in: string;
  type?: string;
  itemType?: string;
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  /** It is written as this media type, and not in a style. */
  mediaType?: string;
}

type Pair = [name: string, text: string];

const DELIMITERS: Record<string, string> = { spaceDelimited: " ", pipeDelimited: "|" };

export function queryPairs(name: string, value: unknown, input: Partial<TargetInput> = {}): Pair[] {
  const { style = "form", explode = true, mediaType } = input;
  if (isJson(mediaType) || typeof value !== "object" || !value) return [[name, headerText(value, input)]];
  if (style === "deepObject") {
    return Object.entries(value).flatMap(([key, inner]) => queryPairs(`${name}[${key}]`, inner, input));
  }
  if (!explode) return [[name, partsOf(value).join(DELIMITERS[style] ?? ",")]];
  return Object.entries(value).flatMap(([key, inner]) =>
    queryPairs(Array.isArray(value) ? name : key, inner),
  );
}

export function headerText(value: unknown, input: Partial<TargetInput> = {}): string {
  return isJson(input.mediaType) ? JSON.stringify(value) : partsOf(value, input.explode).join(",");
}

export function pathText(name: string, value: unknown, input: Partial<TargetInput> = {}): string {
  const { style, explode, allowReserved } = input;
  const isObject = typeof value === "object" && !Array.isArray(value);
  const encode = (text: string): string =>
    allowReserved ? text.split("/").map(encodeURIComponent).join("/") : encodeURIComponent(text);
  const parts = partsOf(value, explode, encode);
  if (style === "label") return `.${parts.join(explode ? "." : ",")}`;
  if (style !== "matrix") return parts.join(",");
  const start = explode && isObject ? ";" : `;${name}=`;
  return start + parts.join(explode ? start : ",");
}

function partsOf(value: unknown, explode = false, encode = (text: string): string => text): string[] {
  if (typeof value !== "object" || !value || Array.isArray(value))
    return [value].flat().map((item) => encode(`${item}`));
  const fields = Object.entries(value).map((field) => field.map((part) => encode(`${part}`)));
  return explode ? fields.map((field) => field.join("=")) : fields.flat();
}

function isJson(mediaType = ""): boolean {
  return /json\b/.test(mediaType);
}
