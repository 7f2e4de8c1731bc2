// A contract, with all that is needed to call it. It is plain JSON, and `model.json` holds it.

import type {
  Bulk,
  ClientParameter,
  ErrorCode,
  Guard,
  Pagination,
  Profile,
  ResponseFormat,
  Security,
  Wait,
} from "@codesec/runtime";
import type { Contract, ParameterPlace, Route, Style } from "./contract.ts";
import type { Schema } from "./schema.ts";

/** One key of an operation's flat input. A parameter has its style too. */
export interface Input extends Partial<Style> {
  /** The key. It is the wire name, unless two parameters share that. */
  name: string;
  wireName: string;
  in: ParameterPlace | "body";
  /** On the wire. With `fromClient`, a caller may still leave it out. */
  required: boolean;
  /** The body is optional, but one that is sent needs this field. */
  requiredWithBody?: boolean;
  /** A parameter's description and deprecation are on it too. */
  schema: Schema;
  /** A parameter that is written as this media type, and not in a style. */
  mediaType?: string;
  /** It is the whole query, and its name is not sent. */
  unnamed?: boolean;
  /** The document's own. `exampleInput` makes one up where that is needed. */
  example?: unknown;
  /** The client holds a value for it. */
  fromClient?: boolean;
  /** Pagination sets it. */
  paging?: "cursor" | "pageSize";
}

/** A request body as one media type. */
export interface Body {
  format: "json" | "form" | "multipart" | "text" | "bytes";
  mediaType: string;
  required: boolean;
  schema: Schema;
  /**
   * - `fields`: an object, whose fields are inputs.
   * - `union`: one of several objects. The fields of all are inputs, and only `schema` says which go together.
   * - `whole`: the one input named `body`.
   */
  layout: "fields" | "union" | "whole";
  /** It takes fields that it doesn't name. */
  open?: boolean;
  /** Its top-level fields that repeat a path parameter. Each is an input once, in the path. */
  repeats?: string[];
  /** The `style` and `explode` of a multipart body's fields count, as they do from OpenAPI 3.1. */
  styledParts?: boolean;
}

/** One of several media types of a body. */
export interface BodyChoice extends Body {
  /** Its own fields. */
  inputs: Input[];
  /** It has an earlier one's schema, so only a `Content-Type` header chooses it. */
  onRequest?: boolean;
}

/** One way in which a call can succeed. */
export interface Success {
  /** `200`, `2XX`, or a redirect's. A `default` response that stands for success is `2XX`. */
  status: string;
  format: ResponseFormat;
  /** Left out where there is no body. */
  mediaType?: string;
  schema?: Schema;
}

export interface Operation extends Route {
  /** The function's name: an identifier, unique in the model, that starts with a small letter. */
  name: string;
  /** The command line's two words, in kebab case. The pair is unique in the model. */
  group: string;
  command: string;
  /** Parameters in the document's order, then the body's fields. */
  inputs: Input[];
  /** The preferred one. */
  body?: Body;
  /** Where there are several, all of them, `body` first. `inputs` has the fields of each that needs no header. */
  bodies?: BodyChoice[];
  /** Never empty. Where a status offers JSON, only that is asked for, and listed. */
  successes: Success[];
  /** Text or bytes beside JSON, such as a CSV file. They come only to a caller who asks, so they are read but not typed. */
  alternatives?: Success[];
  /** Where its secrets go. Left out where that is as the profile says. */
  credentials?: Security;
  /** The one scheme that it takes, where that scheme has advice of its own: a token that works elsewhere may not do. */
  onlyScheme?: string;
  /** Its own base URL, where that is not the profile's. */
  server?: string;
  /** Where that is on the API's own host: the path of the API's base URL, and of its own. */
  serverPaths?: [usual: string, own: string];
  pagination?: Pagination;
  bulk?: Bulk;
  wait?: Wait;
  guards?: Guard[];
}

/** A route that can't be called rightly, and so has no function. */
export interface Skipped extends Route {
  reason: string;
  /** The document is broken here, so the rest of this record may be incomplete. */
  damaged?: boolean;
}

/** The runtime's profile, with what only tools need. `profileOf` leaves that out. */
export interface ModelProfile extends Profile {
  clientParameters?: (ClientParameter & { description?: string })[];
  errorCodes?: (ErrorCode & { description?: string })[];
  /** Earlier versions switched the checks of responses on with these two. They are accepted, and do nothing. */
  envelopes?: boolean;
  replyChecks?: string[];
}

export interface OverlayAction {
  target: string;
  update?: unknown;
  copy?: string;
  remove?: boolean;
}

export interface Model extends Omit<Contract, "routes"> {
  version: 1;
  profile: ModelProfile;
  /** In the documents' order. */
  operations: Operation[];
  skipped: Skipped[];
  /** The actions of its overlays, in order, so that a drift check can apply them to a later document. */
  overlays?: OverlayAction[];
}
