// What the generator writes for an operation. It is plain JSON, so a command line can load it as well.

/** Decides what may be sent twice, whatever the method. */
export type Effect = "read" | "write";

/**
 * - `stringId`, `integerId`: takes a string or a number, and is sent as the named type.
 * - `integerCursor`: an `integerId` that also lets a fraction, or any other string, through.
 * - `int64`: an `integerId` whose digits go out as a JSON number even past 2^53.
 * - `pathId`: a nested field that repeats the path parameter of its name.
 * - `file`: a `Blob`, a `File`, bytes or text, in a multipart body.
 * - `up2`: in a filter that holds itself, the list or object so many levels above.
 * - `any`: any JSON value. It is also for unions, and for lists that may hold `null`.
 */
type Scalar =
  | "string"
  | "number"
  | "boolean"
  | "stringId"
  | "integerId"
  | "integerCursor"
  | "int64"
  | "pathId"
  | "file"
  | `up${number}`
  | "any";

/** How a value goes on the wire: as a scalar, a list, or an object with these fields. */
export type Encoding = Scalar | [Encoding] | Encodings;
export interface Encodings {
  [field: string]: Encoding;
}

/** OpenAPI's ways to write a list or an object. Left out, each has OpenAPI's default for its place. */
export interface Serialization {
  style?: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject";
  explode?: boolean;
  allowReserved?: boolean;
  /** The value is written as JSON text. */
  json?: boolean;
}

/** A parameter that is more than a scalar in the path, or a scalar or repeated list in the query. */
export interface Parameter extends Serialization {
  name: string;
  in: "path" | "query" | "header" | "cookie";
  /** Its key in `input`, where that is not its name. */
  input?: string;
  encoding: Encoding;
  /** The value is the whole query, with no name before it. */
  unnamed?: boolean;
  /** A cookie's value is not percent-encoded. */
  verbatim?: boolean;
}

/** A request body that is more than the JSON object of the definition's `body` fields. */
export interface Payload {
  format: "json" | "form" | "multipart" | "text" | "bytes";
  mediaType: string;
  /** The whole body is `input.body`, in this encoding. */
  whole?: Encoding;
  /** No body is sent when `input` holds none of it. */
  optional?: boolean;
  /** Keys of `input` that nothing else names are fields of the body. */
  open?: boolean;
  /** How single fields of a form or a multipart body are written. */
  fields?: Record<string, Serialization & { mediaType?: string }>;
}

/** What the document promises of a JSON response's top level. Each field that it declares is in one of the lists. */
export interface Envelope {
  /** JSON's names for the types that it may have, or `any`. The default is an object. */
  types?: string[];
  /** The operation returns nothing, so it may send no body, and then gives `{}`. */
  empty?: boolean;
  /** For a map, JSON's names for the types of its values. */
  values?: string[];
  /** Required fields that hold an object. */
  objects?: string[];
  /** Required fields that hold a list. One that is left out gives `[]`, unless something stands in its place. */
  lists?: string[];
  optionalLists?: string[];
  /** Other required fields. Servers leave out zeros and nulls, so only a response that has none is refused. */
  required?: string[];
  /** The rest. A dotted name is a field of an object that holds a page's list or its cursor. */
  fields?: string[];
}

/**
 * What a call resolves to: parsed JSON, a string, a `Uint8Array`, a `ReadableStream<Uint8Array>`, `undefined`, or,
 * for an operation whose only answer is a redirect, `{ location: string }`. With `any`, the content type decides.
 */
export type ResponseFormat = "json" | "text" | "bytes" | "stream" | "none" | "redirect" | "any";

/** A dotted name reaches into nested objects. */
export interface Pagination {
  /** @default "cursor" */
  style?: "cursor" | "page" | "offset" | "link" | "lastItem" | undefined;
  /** Where the request holds `cursor` and the page size. */
  in: "query" | "body";
  /**
   * The request's field that says where a page starts: a cursor, a page number, an offset or an id. `link` has none.
   * @example "pageToken"
   */
  cursor?: string | undefined;
  /**
   * The response's field with the next cursor or URL. For `lastItem`, the item's field.
   * @default The name in `cursor`. For `link` the `Link` header, and for `lastItem` `id`.
   */
  next?: string | undefined;
  /**
   * The response's list. Empty when the response is the list.
   * @example "data.rows"
   */
  items: string;
  /** @example "has_more" */
  hasMore?: string | undefined;
  /**
   * The response's count of all items.
   * @default The header `X-Total-Count`, if it comes.
   */
  total?: string | undefined;
  /** @example "meta.total_pages" */
  totalPages?: string | undefined;
  /**
   * The number of the first page, or the offset of the first item.
   * @default A first request with no page number shows which. An offset starts at 0.
   */
  firstPage?: number | undefined;
  /**
   * How a link is followed.
   * @default With the first request's method and body.
   */
  nextMethod?: "GET" | undefined;
  /** Only the document says that the server sends `hasMore`. So where that is left out, the cursor decides. */
  mayLackFlag?: boolean | undefined;
  /** With a `max`, pagination asks for pages of that size. */
  pageSize?: [name: string, min: number, max?: number];
}

/** A write that acts on whatever its input selects, and can be done in part. */
export interface Bulk {
  /** The input that is an object of filters. */
  filter?: string;
  /** The filter's fields that select nothing by themselves. */
  modifiers?: string[];
  /** In place of `filter`, the inputs that select. */
  selectors?: string[];
  /** Where nothing says which inputs select, all that might. One must have a value, and the others may be empty. */
  maySelect?: string[];
  /** The operation has other ways to select, so it needs no filter. */
  filterOptional?: boolean;
  /** The inputs that say what to do. One is required. */
  changes?: string[];
  /** The response's list of failures. */
  errors?: string;
  /**
   * The server stops at the number in `input`, or else at `default`. `count` is the response's field that says how
   * many it did, and `ids` the selector that lists them one by one.
   */
  limit?: { input: string; default: number; count: string; ids?: string };
}

/** Where an object or a list holds read-only fields. A number is the position of another shape, or -1 for none. */
export interface ReadOnlyShape {
  omit?: string[];
  fields?: Record<string, number>;
  items?: number;
  /** For the keys that `fields` doesn't name. */
  others?: number;
}

/** One of the media types that a body can be sent as. */
export interface BodyChoice extends Pick<Definition, "body" | "readOnly"> {
  payload: Payload;
  /** Its required inputs. */
  needs?: string[];
  /** No input tells it from an earlier one, so only a `Content-Type` header chooses it. */
  onRequest?: boolean;
}

/** A rule about one field of the body that will be sent. */
export interface Guard {
  /** Dotted, with `*` for each item of a list. */
  field: string;
  /** The boolean beside the field, without which a server ignores it. */
  switch?: string;
  /** A regular expression that a text value must not match, and the reason that the error gives. */
  refuse?: [pattern: string, reason: string];
}

/** How a read tells of a task's end. A dotted name reaches into nested objects. */
export interface Wait {
  /** The response's field that holds the task's state. */
  status: string;
  done: (string | number | boolean)[];
  failed?: (string | number | boolean)[];
  /** The response's field that says why the task failed. */
  message?: string;
}

/** A header, cookie or query parameter that the client may hold. */
export interface HeldInput {
  /** The client's option. */
  option: string;
  /** Its key in `input`, where that differs. */
  input?: string;
  required?: boolean;
}

/** Where one secret goes. */
export interface Credential {
  /** The document's name for it, and its key in the client's `credentials`. */
  scheme: string;
  type: "bearer" | "basic" | "header" | "query" | "cookie";
  /** The name of the header, query parameter or cookie. */
  name?: string;
  /** A word that goes before a header's key, such as `Bearer`, unless the key already has one. */
  prefix?: string;
}

/** Alternatives, each a set of credentials that go together. An empty set means that none is needed. */
export type Security = Credential[][];

export interface Definition {
  id: string;
  method: string;
  path: string;
  effect: Effect;
  /** The operation's own server, which a client's `baseUrl` replaces. */
  server?: string;
  /** Where `server` is on the API's own host, the two paths. A `baseUrl` that ends in the first gets the second. */
  serverPaths?: [usual: string, own: string];
  /** Left out where it is the profile's. */
  security?: Security;
  /** Takes the place of the profile's advice, by status. */
  advice?: Record<number, string>;
  /** Query parameters that are scalars, or lists that repeat their name. */
  query?: Encodings;
  parameters?: Parameter[];
  /** The placeholders whose values keep their slashes. */
  slashed?: string[];
  /** The body's top-level fields, which are keys of `input`. */
  body?: Encodings;
  payload?: Payload;
  /** Where there are several, each body in order of preference. The chosen one replaces `body` and `payload`. */
  bodies?: BodyChoice[];
  /** The body's shape comes first. */
  readOnly?: ReadOnlyShape[];
  /** The query parameters and body fields without which nothing is sent. */
  required?: string[];
  /** The parameters for which an empty list or object is refused. It can't be written, and leaving it out widens the call. */
  notEmpty?: string[];
  /** The names, at any depth, of the body's lists of ids. A body that is itself one is `body`. A DELETE that has a query has this too, if only as `[]`. */
  idLists?: string[];
  /** The inputs in which an unknown name is refused at any depth. */
  filters?: string[];
  guards?: Guard[];
  /** Each success that is JSON, by status (`200` or `2XX`). Left out, any JSON value passes. */
  envelopes?: Record<string, Envelope>;
  /**
   * Each success, by status (`200` or `2XX`), then by media type. A status with no media type has no body.
   * Left out where every success is JSON.
   */
  responses?: Record<string, Record<string, ResponseFormat>>;
  pagination?: Pagination;
  bulk?: Bulk;
  wait?: Wait;
  /** What the `data` of its server-sent events is. Left out, it is JSON wherever it parses as that. */
  eventData?: "json" | "text";
  /** The fields that the document gives an event's data. */
  eventFields?: string[];
  held?: HeldInput[];
}
