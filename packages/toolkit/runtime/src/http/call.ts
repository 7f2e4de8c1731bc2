import type { Fields } from "../checks.ts";
import type { Definition, Effect, Envelope } from "../definition.ts";
import type { CodesecError } from "../errors/codesec-error.ts";
import type { Pacer } from "../pacing/pacer.ts";
import type { Profile } from "../profile.ts";
import type { Limits, Settings } from "../settings.ts";
import type { Outcome } from "./retry.ts";
import type { Outgoing, Send } from "./transport.ts";
import type { Signals } from "./wait.ts";

/** Adds the secrets to one attempt's request. */
export type Authorize = (call: Call, request: Outgoing) => Promise<void>;

/** What all calls of one client share. */
export interface Session {
  profile: Profile;
  options: Settings;
  baseUrl: string;
  /** Prints the attempt that has just ended. */
  log?: ((call: Call) => void) | undefined;
  /** Clients made by `.with()` hold the same one, if they have the same host and token. */
  pacer: Pacer;
  authorize: Authorize;
  checkEnvelope?(call: Call, body: unknown, envelope: Envelope): void;
  /** `send`, unless middleware comes first. */
  dispatch(call: Call): Promise<void>;
}

/** A definition, or as much of one as an endpoint has when it is called by method and path. */
export type Route = Omit<Definition, "id"> & { id?: string };

/** One try at a call, and what has come of it so far. */
export interface Attempt extends Outcome {
  /** Whatever was sent that no error or log may hold. */
  secrets: string[];
  /** A function, so that a `Headers` is built only when somebody reads it. */
  headers?: () => Headers;
  /** The transport saw no `RateLimit` header, so `headers` needn't be built to look for one. */
  noQuota?: boolean;
  /** The reply's body, once all of it has arrived. */
  bytes?: Uint8Array;
  /** Why no whole reply came. */
  error?: CodesecError;
  durationMs?: number;
}

/** One request to make, and how far it has got. */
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
  send: Send;
  signals: Signals;
  attempts: number;
  last: Attempt;
}

export function isSuccess({ status = 0 }: Outcome): boolean {
  return status >= 200 && status < 300;
}
