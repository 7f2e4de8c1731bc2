// Reads the parts of requests and responses.

import { STYLES } from "../http.ts";
import { defined, ifAny, isRecord, type Json, mapValues, record, text } from "../json.ts";
import type {
  Content,
  FieldEncoding,
  Header,
  IdSource,
  Link,
  Parameter,
  ParameterPlace,
  RequestBody,
  RouteResponse,
} from "../types/contract.ts";
import { marksOf } from "./marks.ts";
import { unknownIn, withNotes, word } from "./notes.ts";
import type { Reader } from "./reader.ts";
import { readSchema } from "./schemas.ts";
import { serverOf } from "./servers.ts";

const HEADER = "name in required schema content style explode allowReserved allowEmptyValue".split(" ");

const flag = (value: unknown): boolean | undefined => (typeof value === "boolean" ? value : undefined);
const isPlace = (place: unknown): place is ParameterPlace => Object.hasOwn(STYLES, String(place));

/** Nothing for one that has no name or no place: a parameter that can't be read is kept as unknown. */
export function parameterOf(reader: Reader, node: Json): Parameter | undefined {
  const [name, written] = [word(node.name), text(node.in)?.toLowerCase()];
  const place = written === "querystring" ? "query" : written;
  if (!name || !isPlace(place)) return undefined;
  reader.checkSpelling(node, name);
  const header = headerOf(reader, node, place);
  // An overlay's author may well mark the parameter and mean its schema.
  const { assumptions, ...marks } = marksOf(reader, node) ?? {};
  return defined({
    name,
    in: place,
    ...header,
    required: header.required || place === "path",
    schema: ifAny(marks)
      ? { ...header.schema, $marks: { ...header.schema.$marks, ...marks } }
      : header.schema,
    wholeQuery: written === "querystring" || undefined,
    example: exampleIn(reader, node),
    idSources: Array.isArray(node["x-id-from"]) ? (node["x-id-from"] as IdSource[]) : undefined,
  });
}

export function requestBodyOf(reader: Reader, written: unknown): RequestBody {
  const node = reader.follow(written);
  return reader.withNotes(node, { required: node.required === true, content: contentsOf(reader, node) });
}

export function responseOf(reader: Reader, written: unknown): RouteResponse {
  const node = reader.follow(written);
  return reader.withNotes(node, {
    content: contentsOf(reader, node),
    headers: headersOf(reader, node.headers),
    links: ifAny(mapValues(record(node.links), (link) => linkOf(reader.follow(link)))),
  });
}

function headerOf(reader: Reader, node: Json, place: ParameterPlace): Header {
  const [[mediaType, written] = [], ...others] = Object.entries(record(node.content));
  const media = reader.follow(written);
  // A parameter has one media type, with nothing but a schema.
  const unread = mediaType && ifAny({ ...unknownIn(media, ["schema"]), ...Object.fromEntries(others) });
  const style = text(node.style) ?? STYLES[place][0];
  const fields = {
    required: node.required === true,
    schema: readSchema(reader, node.schema ?? media.schema),
    style,
    explode: flag(node.explode) ?? (style === "form" || style === "cookie"),
    allowReserved: node.allowReserved === true || undefined,
    allowEmptyValue: node.allowEmptyValue === true || undefined,
    mediaType,
  };
  return reader.withNotes(unread ? { ...node, "rest of content": unread } : node, fields, HEADER);
}

function headersOf(reader: Reader, written: unknown): Record<string, Header> | undefined {
  if (!written) return undefined;
  const headers = Object.entries(reader.follow(written))
    .map(([name, node]): [string, Header] => [
      name.toLowerCase(),
      headerOf(reader, reader.follow(node), "header"),
    ])
    // OpenAPI says to ignore this one.
    .filter(([name]) => name !== "content-type");
  return ifAny(Object.fromEntries(headers));
}

function contentsOf(reader: Reader, { content }: Json): Record<string, Content> {
  return mapValues(reader.follow(content), (written) => {
    const node = reader.follow(written);
    return reader.withNotes(node, {
      schema: node.schema === undefined ? undefined : readSchema(reader, node.schema),
      itemSchema: node.itemSchema === undefined ? undefined : readSchema(reader, node.itemSchema),
      example: exampleIn(reader, node),
      encoding: ifAny(mapValues(record(node.encoding), (field) => encodingOf(reader, record(field)))),
    });
  });
}

function encodingOf(reader: Reader, node: Json): FieldEncoding {
  return reader.withNotes(node, {
    contentType: text(node.contentType),
    style: text(node.style),
    explode: flag(node.explode),
    allowReserved: flag(node.allowReserved),
    headers: headersOf(reader, node.headers),
  });
}

/** An example that can't be found is no damage: it is only not shown. */
function exampleIn(reader: Reader, node: Json): unknown {
  if (node.example !== undefined || !isRecord(node.examples)) return node.example;
  const first = record(Object.values(node.examples)[0]);
  const { dataValue, value } = typeof first.$ref === "string" ? record(reader.lookUp(first.$ref)) : first;
  return dataValue ?? value;
}

function linkOf({ parameters, requestBody, ...node }: Json): Link {
  return withNotes(node, {
    operationId: text(node.operationId),
    operationRef: text(node.operationRef),
    parameters: ifAny(record(parameters)),
    requestBody,
    server: node.server ? serverOf(node.server) : undefined,
  });
}
