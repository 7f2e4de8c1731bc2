import type { Style } from "../source/document.ts";
import type { Received } from "./server.ts";
import { asText, pairsOf, readPairs } from "./styles.ts";

export type Format = "json" | "form" | "multipart" | "other";

export interface Body {
  /** As the document writes it. */
  mediaType: string;
  format: Format;
  encoding: Record<string, Style>;
  value: unknown;
  /** The multipart fields that must come as files. */
  files: string[];
}

export function formatOf(mediaType: string): Format {
  const essence = essenceOf(mediaType);
  if (/[/+]json$/.test(essence)) return "json";
  if (essence === "application/x-www-form-urlencoded") return "form";
  return essence === "multipart/form-data" ? "multipart" : "other";
}

function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

/** What the body holds, beside what it should, in a form in which the two can be compared. */
export async function readBody(request: Received, body: Body): Promise<[found: unknown, expected: unknown]> {
  const { mediaType, format, value } = body;
  const sentType = request.headers["content-type"] ?? "";
  const text = request.body.toString();
  // A body with no field that a request may set can as well be left out.
  if (!text && JSON.stringify(value) === "{}") return [value, value];
  const range = new RegExp(
    `^${essenceOf(mediaType)
      .replace(/[^\w*]/g, "\\$&")
      .replaceAll("*", "[^*]+")}$`,
  );
  if (!range.test(essenceOf(sentType))) return [`a body of type ${sentType}`, mediaType];

  if (format === "json") return [JSON.parse(text), value];
  if (format === "other" || typeof value !== "object") return [text, value];
  const fields = format === "form" ? readForm(text, body) : await readMultipart(request, body);
  return [asText(fields), asText(value)];
}

function readForm(text: string, { value, encoding }: Body): object {
  const pairs = pairsOf(text, "&");
  const fields = Object.entries(value as object).map(([name, like]) => {
    const { style, explode } = encoding[name] ?? {};
    // Where no style is stated, an object goes as JSON (OpenAPI 3.0.4 and 3.1.1, "Encoding Object").
    if (style !== undefined || explode !== undefined)
      return [name, readPairs(pairs, { name, style, explode }, like)];
    return [name, fromParts(readPairs(pairs, { name }, []) as string[], like)];
  });
  return Object.fromEntries([...fields, ...pairs]);
}

async function readMultipart({ headers, body }: Received, { value, files }: Body): Promise<object> {
  const type = { "content-type": headers["content-type"] ?? "" };
  const form = await new Response(new Uint8Array(body), { headers: type }).formData();
  const fields = [...new Set(form.keys())].map(async (name) => {
    const parts = form.getAll(name).map((part) => {
      if (typeof part !== "string") return part.text();
      return files.includes(name) ? `${part}, which is no file` : part;
    });
    return [name, fromParts(await Promise.all(parts), (value as Record<string, unknown>)[name])];
  });
  return Object.fromEntries(await Promise.all(fields));
}

/** A list has a part for each item, and anything deeper is JSON. */
function fromParts(parts: string[], like: unknown): unknown {
  const [model] = Array.isArray(like) ? like : [like];
  const values = parts.map((part) =>
    typeof model === "object" && /^[[{]/.test(part) ? JSON.parse(part) : part,
  );
  return Array.isArray(like) || values.length !== 1 ? values : values[0];
}
