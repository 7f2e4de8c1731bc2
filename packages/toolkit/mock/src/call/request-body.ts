import {
  type Content,
  essenceOf,
  fieldsOf,
  flatTypeOf,
  flatten,
  isJsonType,
  type Model,
  mapValues,
  type Operation,
  objectView,
  type Schema,
} from "@codesec/model";
import { jsonOrText } from "../http/body.ts";
import { Refusal } from "../http/refusal.ts";
import { fromText } from "./from-text.ts";
import { delimiterOf, parseNested } from "./parameters.ts";

const MAX_DEPTH = 64;

/** A body as values, with the schema to check them by. Bytes and text have none. */
export async function decodeBody(
  model: Model,
  { requestBody }: Operation,
  { bytes, contentType }: { bytes: Buffer; contentType: string },
): Promise<{ value: unknown; schema?: Schema | undefined }> {
  const offered = Object.entries(requestBody?.content ?? {});
  if (offered.length === 0) return { value: undefined };
  const types = offered.map(([type]) => essenceOf(type));
  // An empty form or file is a body all the same.
  if (bytes.length === 0 && (contentType === "" || isJsonType(contentType))) {
    if (!requestBody?.required) return { value: undefined };
    throw new Refusal(
      400,
      `The body is required${types.some(isJsonType) ? ". Send {} for the defaults" : ""}`,
    );
  }

  const sent = essenceOf(contentType);
  const accepted = [
    sent,
    sent.replace(/\/.*/, "/*"),
    ...(isJsonType(sent) ? ["application/*+json"] : []),
    "*/*",
  ];
  const [, content] = accepted.map((type) => offered[types.indexOf(type)]).find(Boolean) ?? [];
  if (!content && types.includes("application/octet-stream")) return { value: bytes };
  if (!content) throw new Refusal(400, `Content-Type must be ${types.join(" or ")}`);

  const { schema = {} } = content;
  if (flatten(model, schema).format === "binary") return { value: bytes };
  if (isJsonType(sent)) return { value: parseJson(new TextDecoder().decode(bytes)), schema };
  const isForm = sent === "application/x-www-form-urlencoded" || sent === "multipart/form-data";
  if (!isForm || !objectView(model, schema)) return { value: bytes };
  const fields = parseNested(
    sent === "multipart/form-data" ? await asQuery(bytes, contentType) : bytes.toString(),
  );
  return { value: fromText(model, schema, withListsSplit(model, fields, content)), schema };
}

function parseJson(text: string): unknown {
  const body = jsonOrText(text);
  if (body === text) throw new Refusal(400, "The body is not valid JSON");
  if (isDeeper(body, MAX_DEPTH)) throw new Refusal(400, `The body is nested over ${MAX_DEPTH} levels deep`);
  return body;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeper(child, levels - 1));
}

/** A file is not kept, so its name stands for it. */
async function asQuery(bytes: Buffer, contentType: string): Promise<string> {
  const form = await new Response(bytes, { headers: { "content-type": contentType } })
    .formData()
    .catch(() => {
      throw new Refusal(400, "The body is not a valid multipart form");
    });
  const query = new URLSearchParams();
  for (const [name, part] of form) {
    if (typeof part === "string") query.append(name, part);
    else query.append(name, isJsonType(part.type) ? await part.text() : part.name);
  }
  return query.toString();
}

function withListsSplit(
  model: Model,
  fields: Record<string, unknown>,
  { schema = {}, encoding }: Content,
): unknown {
  return mapValues(fields, (value, name) => {
    const { style = "form", explode = style === "form" } = encoding?.[name] ?? {};
    const isList = flatTypeOf(model, fieldsOf(model, schema).get(name) ?? {}) === "array";
    return isList && !explode && typeof value === "string" ? value.split(delimiterOf(style)) : value;
  });
}
