// The proof reads OpenAPI by itself. With the model's reading, a mistake would be on both sides and cancel out.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

export interface Schema {
  $ref?: string;
  discriminator?: { propertyName?: string; mapping?: Record<string, string> };
  /** Ours: the `$ref` that a merged schema was reached by. */
  named?: string | undefined;
  type?: string | string[];
  format?: string;
  const?: unknown;
  enum?: unknown[];
  example?: unknown;
  nullable?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  contentMediaType?: string;
  contentEncoding?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number | boolean;
  exclusiveMaximum?: number | boolean;
  multipleOf?: number;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export interface Style {
  style?: string;
  explode?: boolean;
}

export type Content = Record<string, { schema?: Schema; encoding?: Record<string, Style> }>;

export interface Parameter extends Style {
  name: string;
  in: "path" | "query" | "header" | "cookie";
  required?: boolean;
  schema?: Schema;
  content?: Content;
}

export interface Scheme {
  type: string;
  scheme?: string;
  in?: "query" | "header" | "cookie";
  name?: string;
  description?: string;
}

type Security = Record<string, string[]>[];
type Servers = { url: string }[];

interface OperationObject {
  parameters?: Parameter[];
  requestBody?: { content?: Content };
  responses?: Record<string, { content?: Content }>;
  servers?: Servers;
  security?: Security;
}

export interface Document {
  openapi: string;
  paths?: Record<string, Record<string, OperationObject> & { parameters?: Parameter[]; servers?: Servers }>;
  servers?: Servers;
  security?: Security;
  components?: { securitySchemes?: Record<string, Scheme> };
}

export interface Route {
  method: string;
  path: string;
  /** What its own server adds to the document's, where that is a bare host. */
  prefix: string;
  parameters: Parameter[];
  body: Content;
  /** Each status's content. */
  responses: Record<string, Content>;
  /** Alternatives, each with the schemes that go together. */
  security: [name: string, scheme: Scheme][][];
}

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace"];
/** OpenAPI says to ignore the first three as parameters. The rest belong to HTTP itself. */
const RESERVED_HEADER =
  /^(accept|content-type|authorization|content-length|host|connection|transfer-encoding)$/i;

export function readDocument(file: string): Document {
  const text = new TextDecoder().decode(readFileSync(file));
  return file.endsWith(".json") ? JSON.parse(text) : parse(text, { maxAliasCount: -1, merge: true });
}

/** Follows `$ref`s within the document. Keys beside one win over its target's. */
export function follow<Node extends object>(document: Document, node: Node): Node {
  const { $ref, ...siblings } = node as { $ref?: unknown };
  if (typeof $ref !== "string") return node;
  return { ...follow(document, targetOf(document, $ref)), ...siblings } as Node;
}

export function targetOf(document: Document, reference: string): object {
  if (!reference.startsWith("#/")) throw new Error(`${reference} is outside the document.`);
  let target: unknown = document;
  for (const token of reference.split("/").slice(1)) {
    const key = decodeURIComponent(token).replaceAll("~1", "/").replaceAll("~0", "~");
    target = (target as Record<string, unknown> | undefined)?.[key];
  }
  if (target === undefined) throw new Error(`${reference} points at nothing.`);
  return Object(target);
}

/** Each operation's method and path, with a function that reads the rest, so that one fault spoils one route. */
export function routesOf(document: Document): { method: string; path: string; read(): Route }[] {
  const paths = Object.entries(document.paths ?? {}).filter(([path]) => !path.startsWith("x-"));
  return paths.flatMap(([path, reference]) => {
    const item = follow(document, reference ?? {});
    return METHODS.filter((key) => item[key]).map((key) => {
      const method = key.toUpperCase();
      const prefix = prefixOf(document.servers, item[key]?.servers ?? item.servers);
      const read = (): Route => ({
        method,
        path,
        prefix,
        ...partsOf(document, item[key] ?? {}, item.parameters),
      });
      return { method, path, read };
    });
  });
}

function prefixOf(usual: Servers | undefined, own: Servers | undefined): string {
  const [host = "", url = host] = [usual, own].map((servers) => servers?.[0]?.url.replace(/\/+$/, ""));
  const isBare = /^([^/]*\/\/)?[^/]*$/.test(host);
  const rest = url.startsWith(host) ? url.slice(host.length) : url;
  return isBare && /^\/(?!\/)/.test(rest) ? rest : "";
}

function partsOf(
  document: Document,
  operation: OperationObject,
  shared: Parameter[] = [],
): Omit<Route, "method" | "path" | "prefix"> {
  const parameters = [...shared, ...(operation.parameters ?? [])]
    .map((parameter) => follow(document, parameter))
    .filter(({ name, in: place }) => place !== "header" || !RESERVED_HEADER.test(name));
  const schemes = document.components?.securitySchemes ?? {};
  return {
    parameters: [...new Map(parameters.map((each) => [`${each.in} ${each.name}`, each])).values()],
    body: follow(document, operation.requestBody ?? {}).content ?? {},
    responses: Object.fromEntries(
      Object.entries(operation.responses ?? {})
        .filter(([status]) => !status.startsWith("x-"))
        .map(([status, response]) => [status, follow(document, response).content ?? {}]),
    ),
    security: (operation.security ?? document.security ?? []).map((alternative) =>
      Object.keys(alternative).map((name) => [name, follow(document, schemes[name] ?? { type: "missing" })]),
    ),
  };
}

/** What `required` names, less a slip: a name that a record with listed fields has no field for. */
export function requiredOf({ required, properties = {}, additionalProperties }: Schema): string[] {
  const isOpen = additionalProperties || !Object.keys(properties).length;
  return Array.isArray(required) ? required.filter((name) => isOpen || Object.hasOwn(properties, name)) : [];
}
