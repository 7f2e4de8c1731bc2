// What a document says goes over the wire. References, inheritance and defaults are resolved, and nothing that has
// meaning is left out, so two contracts can be compared without their documents.
import type { Assumption, NamedSchemas, Schema } from "./schema.ts";

export type Maturity = "experimental" | "beta" | "stable";

/** What any part of a contract may carry. */
export interface Notes {
  description?: string;
  deprecated?: boolean;
  assumptions?: Assumption[];
  /** Keys that OpenAPI doesn't define there and that are no extensions, or flags that hold no boolean. */
  unknown?: Record<string, unknown>;
}

export interface Server extends Notes {
  /** As written, with its `{variables}`. It may be relative. */
  url: string;
  variables?: Record<string, Notes & { default?: string; enum?: string[] }>;
}

/** How a value is written, with OpenAPI's defaults filled in. */
export interface Style {
  /** One of OpenAPI's, unless the document made one up. */
  style: string;
  explode: boolean;
  allowReserved?: boolean;
}

export interface Header extends Notes, Style {
  required: boolean;
  schema: Schema;
  /** The value is written as this media type, and its style does not apply. */
  mediaType?: string;
  allowEmptyValue?: boolean;
  example?: unknown;
}

export type ParameterPlace = "path" | "query" | "header" | "cookie";

/** Where a probe finds a value for a path parameter. */
export interface IdSource {
  operationId: string;
  /** A field of that operation's response, such as `books[].id`. */
  field: string;
  /** The record may be gone while the id is still listed. */
  mayBeStale?: boolean;
}

export interface Parameter extends Header {
  name: string;
  in: ParameterPlace;
  /** It is the whole query, as with OpenAPI 3.2's `in: querystring`, and its name is not sent. */
  wholeQuery?: boolean;
  /** Best first. */
  idSources?: IdSource[];
}

/** How one field of a form or a multipart body is written. Only what the document states is here. */
export interface FieldEncoding extends Notes, Partial<Style> {
  contentType?: string;
  headers?: Record<string, Header>;
}

export interface Content extends Notes {
  /** Left out where the document gives none. */
  schema?: Schema;
  /** Of each event or line, where the body is a sequence. */
  itemSchema?: Schema;
  /** Its `example`, or else the first of its `examples`. */
  example?: unknown;
  encoding?: Record<string, FieldEncoding>;
}

export interface RequestBody extends Notes {
  required: boolean;
  /** By media type, as written. `essenceOf` takes its parameters off. */
  content: Record<string, Content>;
}

export interface Link extends Notes {
  operationId?: string;
  operationRef?: string;
  parameters?: Record<string, unknown>;
  requestBody?: unknown;
  server?: Server;
}

export interface RouteResponse extends Notes {
  /** By media type, as written. Empty for a response with no body. */
  content: Record<string, Content>;
  /** By name, in lower case. */
  headers?: Record<string, Header>;
  links?: Record<string, Link>;
}

export interface OAuthFlow extends Notes {
  authorizationUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
  scopes: string[];
}

export interface SecurityScheme extends Notes {
  type: string;
  /** Of `http`, in lower case. */
  scheme?: string;
  bearerFormat?: string;
  in?: string;
  name?: string;
  flows?: Record<string, OAuthFlow>;
  openIdConnectUrl?: string;
  /** By status, for operations that take only this scheme. */
  advice?: Record<number, string>;
}

/** The schemes that go together, each with its scopes. */
export type Requirement = Record<string, string[]>;

/** A method on a path. Its `unknown` also has those of its path item. */
export interface Route extends Notes {
  /** In upper case. */
  method: string;
  /** As written, with `{id}` for a declared `:id`. For a webhook its name, and for a callback its expression. */
  path: string;
  operationId?: string;
  summary?: string;
  tags: string[];
  /** Picks the SDK's entry. Without `maturityStated` it is no promise, so don't show it as one. */
  maturity: Maturity;
  maturityStated: boolean;
  /** The lower levels that still export it. */
  promotedFrom?: Maturity[];
  /** Where the document doesn't say, GET, HEAD and QUERY read and all else writes. */
  effect: "read" | "write";
  effectStated: boolean;
  /** Why a convention concluded a fact, by fact, such as `maturity`. A fact that an extension states has none. */
  evidence?: Record<string, string>;
  /** Its own, or else its path's, or else the document's. */
  servers: Server[];
  /** Alternatives: its own, or else the document's. Left out where neither states any. */
  security?: Requirement[];
  /**
   * Its path's and its own. Each placeholder has one, declared or not. Left out are those that OpenAPI says to
   * ignore: the headers Accept, Content-Type and Authorization, and a path parameter with no placeholder.
   */
  parameters: Parameter[];
  requestBody?: RequestBody;
  /** By status: `200`, `2XX` or `default`. */
  replies: Record<string, RouteResponse>;
  /** Requests that the server makes, by the callback's name. */
  callbacks?: Record<string, Route[]>;
}

export interface Tag extends Notes {
  name: string;
}

export interface Contract extends NamedSchemas {
  info: { title: string; version: string; description?: string };
  /** The document's own. A route has those that apply to it. */
  servers: Server[];
  tags: Tag[];
  /** In the document's order. */
  routes: Route[];
  webhooks: Route[];
  securitySchemes: Record<string, SecurityScheme>;
  jsonSchemaDialect?: string;
  /** Of the document's top level and, as `components.<key>`, of its components. */
  unknown?: Record<string, unknown>;
}
