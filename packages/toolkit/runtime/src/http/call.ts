import type { Middleware } from "openapi-fetch";
import type { Fields } from "../checks.ts";
import type { Definition, Effect } from "../definition.ts";
import type { CodesecError } from "../errors/codesec-error.ts";
import type { Pacer } from "../pacing/pacer.ts";
import type { Profile } from "../profile.ts";
import type { Limits, Settings } from "../settings.ts";
import type { Outcome } from "./retry.ts";
import type { FetchOptions, Outgoing, Send } from "./transport.ts";
import type { Signals } from "./wait.ts";

/** Adds the secrets to one attempt's request. It returns a promise only if it has to wait for one. */
export type Authorize = (attempt: Attempt, request: Outgoing) => Promise<void> | undefined;

/** What all calls of one client share. */
export interface Session {
  profile: Profile;
  options: Settings;
  baseUrl: string;
  /** Prints an attempt that has just ended. */
  log?: ((attempt: Attempt) => void) | undefined;
  /** Clients made by `.with()` hold the same one, if they have the same host and token. */
  pacer: Pacer;
  authorize: Authorize;
  /** Forgets the token that a 401 refused, and says whether a new one can be had. */
  renewToken?: ((attempt: Attempt) => boolean) | undefined;
  /** Is told each token that an OAuth flow obtains. */
  onSecret?(secret: string): void;
  middleware: Set<Middleware>;
  /** Only a client that has `use` has this. */
  sendThroughMiddleware?(call: Call): Promise<Attempt>;
}

/** A definition, or as much of one as an endpoint has when it is called by method and path. */
export type Route = Omit<Definition, "id"> & { id?: string };

/** One request to make. Sending it does not change it. */
export interface Call extends Limits {
  session: Session;
  route: Route;
  method: string;
  effect: Effect;
  baseUrl: string;
  /** The path and query below the base URL. */
  target: string;
  /** The values in the target, for middleware. */
  params: { path: Fields; query?: unknown };
  body?: Outgoing["body"];
  signals: Signals;
  /** What the caller of `client.GET` gave for `fetch`. */
  fetchOptions?: FetchOptions;
  /** Wraps the transport, for a caller who reads the body as it arrives. */
  streaming?(send: Send): Send;
}

/** One try at a call, and what came of it. */
export interface Attempt extends Outcome {
  call: Call;
  /** Counts from 1. It is 0 where nothing was sent, as when middleware answers. */
  number: number;
  /** Whatever was sent that no error or log may hold. */
  secrets: string[];
  /** A function, so that a `Headers` is built only when somebody reads it. */
  headers?: () => Headers;
  /** The transport saw no header about a quota, so `headers` needn't be built to look for one. */
  noQuota?: boolean;
  /** How many bytes of a large body the transport has taken. */
  uploaded?: number;
  /** The response's body, once all of it has arrived. It is empty if the body is in `stream`. */
  bytes?: Uint8Array;
  stream?: ReadableStream<Uint8Array> | undefined;
  /** Why no whole response came. */
  error?: CodesecError;
  durationMs?: number;
}

export function isSuccess({ status = 0 }: Outcome): boolean {
  return status >= 200 && status < 300;
}
