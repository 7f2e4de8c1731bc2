import { ANY_TYPE, essenceOf, isJsonType, isTextType, STYLES } from "../http.ts";
import { firstOfEach } from "../maps.ts";
import { fieldsOf, isStructured, objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { isFile, typeOf } from "../schema/traits.ts";
import type { Content, Route } from "../types/contract.ts";
import type { Body } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { skip } from "./skip.ts";

/** A media type that a body can be sent as. */
export interface Offer extends Pick<Body, "format" | "mediaType" | "schema"> {
  content: Content;
}

const BYTES: Schema = { type: "string", format: "binary" };

/** The media types that a route's body can be sent as, best first. None where it sends no body. */
export function offersOf(model: NamedSchemas, { method, requestBody }: Route): Offer[] {
  const contents = Object.entries(requestBody?.content ?? {});
  if (contents.length === 0) return [];
  if (method === "GET" || method === "HEAD") {
    return requestBody?.required ? skip(`it needs a body, and fetch can't send one with a ${method}`) : [];
  }
  const all = contents.flatMap(([mediaType, content]) => offerOf(model, mediaType, content) ?? []);
  const offers = all.filter((offer) => !unwritablePart(model, offer));
  if (offers.length === 0) {
    const types = contents.map(([type]) => type).join(" or ");
    skip((all[0] && unwritablePart(model, all[0])) ?? `its body can't be written as ${types}`);
  }
  offers.sort((first, second) => rankOf(model, first) - rankOf(model, second));
  return firstOfEach(offers, ({ mediaType }) => mediaType);
}

/** Why a field of a form or a multipart body can't be written as its `encoding` asks. */
function unwritablePart(model: NamedSchemas, { format, schema, content }: Offer): string | undefined {
  if (format !== "form" && format !== "multipart") return undefined;
  for (const [name, encoding] of Object.entries(content.encoding ?? {})) {
    const { style, explode, contentType, headers = {} } = encoding;
    const field = flatten(model, fieldsOf(model, schema).get(name) ?? {});
    const needed = Object.keys(headers).find(
      (header) => headers[header]?.required && header !== "content-disposition",
    );
    if (needed && format === "multipart") return `its part ${name} needs the header ${needed}`;
    if (style !== undefined && !STYLES.query.includes(style))
      return `its field ${name} has the style ${style}, which OpenAPI doesn't define there`;
    const takesJson =
      contentType?.split(",").some((type) => isJsonType(type) || ANY_TYPE.test(essenceOf(type))) ?? true;
    if (!takesJson && (style ?? explode) === undefined && objectView(model, field.items ?? field))
      return `its field ${name} is an object, and can't be written as ${contentType}`;
  }
  return undefined;
}

function rankOf(model: NamedSchemas, { format, mediaType, schema }: Offer): number {
  // No other format can carry the file.
  if (format === "multipart" && hasFile(model, schema)) return 0;
  if (format === "json") return essenceOf(mediaType) === "application/json" ? 1 : 2;
  return 3 + ["form", "multipart", "text", "bytes"].indexOf(format);
}

function hasFile(model: NamedSchemas, schema: Schema): boolean {
  const fields = [...fieldsOf(model, schema).values()].map((field) => flatten(model, field));
  return fields.some((field) => isFile(flatten(model, field.items ?? field)));
}

function offerOf(model: NamedSchemas, mediaType: string, content: Content): Offer | undefined {
  const { schema = {} } = content;
  const flat = flatten(model, schema);
  const essence = essenceOf(mediaType);
  const offer: Offer = { format: "json", mediaType, schema, content };

  if (essence === "multipart/form-data") return asFields(model, { ...offer, format: "multipart" });
  // Each of the others has rules of its own for its parts, which a schema doesn't state.
  if (essence.startsWith("multipart/")) return undefined;
  if (essence === "application/x-www-form-urlencoded" && typeOf(flat) !== "string")
    return asFields(model, { ...offer, format: "form" });
  if (flat.format === "binary" && isFile(flat)) return { ...offer, format: "bytes" };
  // A range takes in JSON, which alone can meet the schema of a list or an object.
  if (isJsonType(essence) || (ANY_TYPE.test(essence) && isStructured(model, schema)))
    return { ...offer, mediaType: essence.includes("*") ? "application/json" : mediaType };
  if (!isTextType(essence)) return { ...offer, format: "bytes", schema: BYTES };
  return { ...offer, format: "text", schema: typeOf(flat) === "string" ? schema : { type: "string" } };
}

function asFields(model: NamedSchemas, offer: Offer): Offer | undefined {
  if (objectView(model, offer.schema)) return offer;
  const flat = flatten(model, offer.schema);
  const saysNothing = !flat.type && !flat.anyOf && !flat.oneOf && !typeOf(flat);
  return saysNothing ? { ...offer, schema: { ...offer.schema, type: "object" } } : undefined;
}
