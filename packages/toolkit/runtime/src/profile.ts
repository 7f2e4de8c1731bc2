import type { Credential, Security } from "./definition.ts";

/** An error of the API's own, known by its status and a code anywhere in the body. */
export interface ErrorCode {
  status: number;
  code: string;
  /** The name of its subclass of `ApiError`. */
  name: string;
  advice: string;
}

/** A parameter that the client holds, as an option and a property, so that `input` needn't. */
export interface ClientParameter {
  name: string;
  /** The environment variable that it falls back on. */
  variable?: string;
}

/** All that is particular to an API. It is plain JSON. */
export interface Profile {
  /** The document's server. Without one, a client needs a `baseUrl`. */
  baseUrl?: string;
  /** Turns on `<PREFIX>_BASE_URL`, `<PREFIX>_TOKEN` and `<PREFIX>_LOG`. Without it, no variable is read. */
  envPrefix?: string;
  /** For operations that state none of their own. Left out, every operation takes one bearer token. */
  security?: Security;
  /** A client can be made without a token, because some operation needs none, or needs several secrets. */
  tokenOptional?: boolean;
  /** The names that `credentials` may have, and how each is sent. */
  schemes?: Record<string, Credential["type"]>;
  /** For each OAuth scheme, where the flows that need no browser get a token. A URL may be relative to the base URL. */
  tokenUrls?: Record<string, { clientCredentials?: string; password?: string }>;
  clientParameters?: ClientParameter[];
  /** Sentences that take the place of the runtime's own: by status, and for a response that can't be trusted. */
  advice?: Record<number, string> & { reply?: string };
  errorCodes?: ErrorCode[];
  /** Where users import `nodeTransport` from, for advice. The default is `@codesec/runtime/node`. */
  nodeEntry?: string;
}
