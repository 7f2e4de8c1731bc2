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
import { keys, notesOf, unknownIn, word } from "./notes.ts";
import type { Reader } from "./reader.ts";
import type { SchemaReader } from "./schemas.ts";
import { serverOf } from "./servers.ts";

const STYLE = ["style", "explode", "allowReserved"];
const HEADER = keys(...STYLE, "name", "in", "required", "schema", "content", "allowEmptyValue");
const ENCODING = keys(...STYLE, "contentType", "headers");
const CONTENT = keys("schema", "itemSchema", "encoding");
const SCHEMA_ALONE = keys("schema");
const BODY = keys("required", "content");
const RESPONSE = keys("content", "headers", "links");
const LINK = keys("operationId", "operationRef", "server");

const flag = (value: unknown): boolean | undefined => (typeof value === "boolean" ? value : undefined);
const isPlace = (place: unknown): place is ParameterPlace =>
  /^(path|query|header|cookie)$/.test(String(place));

/** Reads the parts of requests and responses. */
export class MessageReader {
  readonly #reader: Reader;
  readonly #schemas: SchemaReader;

  constructor(reader: Reader, schemas: SchemaReader) {
    this.#reader = reader;
    this.#schemas = schemas;
  }

  /** Nothing for one that has no name or no place: a parameter that can't be read is kept as unknown. */
  parameter(node: Json): Parameter | undefined {
    const [name, written] = [word(node.name), text(node.in)?.toLowerCase()];
    const place = written === "querystring" ? "query" : written;
    if (!name || !isPlace(place)) return undefined;
    this.#reader.checkSpelling(node, name);
    const header = this.#header(node, place === "query" || place === "cookie" ? "form" : "simple");
    const parameter: Parameter = {
      name,
      in: place,
      ...header,
      required: header.required || place === "path",
    };
    if (written === "querystring") parameter.wholeQuery = true;
    const example = this.#exampleIn(node);
    if (example !== undefined) parameter.example = example;
    if (Array.isArray(node["x-id-from"])) parameter.idSources = node["x-id-from"] as IdSource[];
    // An overlay's author may well mark the parameter and mean its schema.
    const { assumptions, ...marks } = marksOf(this.#reader, node) ?? {};
    if (ifAny(marks)) parameter.schema = { ...header.schema, $marks: { ...header.schema.$marks, ...marks } };
    return parameter;
  }

  requestBody(written: unknown): RequestBody {
    const node = this.#reader.follow(written);
    const content = mapValues(this.#reader.follow(node.content), (media) =>
      this.#content(this.#reader.follow(media)),
    );
    return defined({ required: node.required === true, content, ...this.#reader.notes(node, BODY) });
  }

  response(written: unknown): RouteResponse {
    const node = this.#reader.follow(written);
    return defined({
      content: mapValues(this.#reader.follow(node.content), (media) =>
        this.#content(this.#reader.follow(media)),
      ),
      headers: this.#headers(node.headers),
      links: ifAny(mapValues(record(node.links), (link) => linkOf(this.#reader.follow(link)))),
      ...this.#reader.notes(node, RESPONSE),
    });
  }

  #header(node: Json, usualStyle: string): Header {
    const [[mediaType, written] = [], ...others] = Object.entries(record(node.content));
    const media = this.#reader.follow(written);
    // A parameter has one media type, with nothing but a schema.
    const unread = mediaType && ifAny({ ...unknownIn(media, SCHEMA_ALONE), ...Object.fromEntries(others) });
    const style = text(node.style) ?? usualStyle;
    return defined({
      required: node.required === true,
      schema: this.#schemas.read(node.schema ?? media.schema),
      style,
      explode: flag(node.explode) ?? (style === "form" || style === "cookie"),
      allowReserved: node.allowReserved === true || undefined,
      allowEmptyValue: node.allowEmptyValue === true || undefined,
      mediaType,
      ...this.#reader.notes(unread ? { ...node, "rest of content": unread } : node, HEADER),
    });
  }

  #headers(written: unknown): Record<string, Header> | undefined {
    if (!written) return undefined;
    const headers = Object.entries(this.#reader.follow(written))
      .map(([name, node]): [string, Header] => [
        name.toLowerCase(),
        this.#header(this.#reader.follow(node), "simple"),
      ])
      // OpenAPI says to ignore this one.
      .filter(([name]) => name !== "content-type");
    return ifAny(Object.fromEntries(headers));
  }

  #content(node: Json): Content {
    return defined({
      schema: node.schema === undefined ? undefined : this.#schemas.read(node.schema),
      itemSchema: node.itemSchema === undefined ? undefined : this.#schemas.read(node.itemSchema),
      example: this.#exampleIn(node),
      encoding: ifAny(mapValues(record(node.encoding), (field) => this.#encoding(record(field)))),
      ...this.#reader.notes(node, CONTENT),
    });
  }

  #encoding(node: Json): FieldEncoding {
    return defined({
      contentType: text(node.contentType),
      style: text(node.style),
      explode: flag(node.explode),
      allowReserved: flag(node.allowReserved),
      headers: this.#headers(node.headers),
      ...this.#reader.notes(node, ENCODING),
    });
  }

  /** An example that can't be found is no damage: it is only not shown. */
  #exampleIn(node: Json): unknown {
    if (node.example !== undefined || !isRecord(node.examples)) return node.example;
    const first = record(Object.values(node.examples)[0]);
    const { dataValue, value } =
      typeof first.$ref === "string" ? record(this.#reader.lookUp(first.$ref)) : first;
    return dataValue ?? value;
  }
}

function linkOf({ parameters, requestBody, ...node }: Json): Link {
  return defined({
    operationId: text(node.operationId),
    operationRef: text(node.operationRef),
    parameters: ifAny(record(parameters)),
    requestBody,
    server: node.server ? serverOf(node.server) : undefined,
    ...notesOf(node, LINK),
  });
}
