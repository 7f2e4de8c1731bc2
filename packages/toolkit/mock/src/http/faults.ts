import { argumentCheck, wholeNumber } from "../argument-check.ts";
import type { RoutedRequest } from "./request.ts";

/**
 * Where a connection fails: before the `"request"` takes effect, after that but before the `"reply"`, or
 * halfway through the response's `"body"`.
 */
type Stage = "request" | "reply" | "body";

export interface Fault<Body = unknown, Id = string | undefined> {
  /**
   * Picks the requests that meet the fault. `after` and `times` count only these.
   * @example ({ params }) => params.id === "7"
   */
  when?(request: RoutedRequest<Body, Id>): boolean;
  /**
   * Answer with this status, and do not run the operation.
   * @example 503
   */
  status?: number;
  /**
   * Answer with this body, and do not run the operation. A string is sent as it is, the rest as JSON. A function is
   * given the request, and returns the body or a promise of it.
   * @example { error: "timed out" }
   */
  body?: unknown;
  /**
   * Headers to set on the response.
   * @example { "x-ratelimit-remaining": "0" }
   */
  headers?: Record<string, string>;
  /**
   * The `Retry-After` header: seconds, or any text.
   * @example 2
   */
  retryAfter?: number | string;
  /**
   * Wait this long first.
   * @default 0
   */
  delayMs?: number;
  /**
   * Drop the connection at this stage.
   * @example "reply"
   */
  cut?: Stage;
  /**
   * Go silent at this stage, until the caller gives up.
   * @example "body"
   */
  stall?: Stage;
  /**
   * Let this many requests through first.
   * @default 0
   */
  after?: number;
  /**
   * End the fault after this many requests.
   * @default Infinity
   */
  times?: number;
}

export const MAX_DELAY_MS: number = 2 ** 31 - 1;

const stage = { enum: ["request", "reply", "body"] };
const checkFault = argumentCheck("inject", {
  when: {},
  status: wholeNumber(200, 599),
  body: {},
  headers: { type: "object", additionalProperties: { type: "string" } },
  retryAfter: { anyOf: [{ type: "number" }, { type: "string" }] },
  delayMs: { type: "number", minimum: 0, maximum: MAX_DELAY_MS },
  cut: stage,
  stall: stage,
  after: wholeNumber(0),
  times: wholeNumber(1),
});

/** The injected faults. A request meets one at most: the oldest for its operation, else the oldest for all. */
export class Faults {
  readonly #entries = new Set<{ target: string; fault: Fault; seen: number }>();

  add(target: string, fault: Fault): () => void {
    checkFault(fault);
    if (fault.when !== undefined && typeof fault.when !== "function") {
      throw new TypeError("inject: when must be a function of the request.");
    }
    if (fault.cut && fault.stall) throw new TypeError("inject: give cut or stall, not both.");
    // A bad header throws here, in the test, and not later as a 500.
    faultHeaders(fault);
    const entry = { target, fault: { ...fault }, seen: 0 };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  next(target: string, request: RoutedRequest): Fault {
    return this.#take(target, request) ?? this.#take("*", request) ?? {};
  }

  #take(target: string, request: RoutedRequest): Fault | undefined {
    for (const entry of this.#entries) {
      const { after = 0, times = Infinity, when = () => true } = entry.fault;
      if (entry.target !== target || !when(request) || ++entry.seen <= after) continue;
      if (entry.seen >= after + times) this.#entries.delete(entry);
      return entry.fault;
    }
    return undefined;
  }
}

export function faultHeaders({ headers, retryAfter }: Fault): Headers {
  return new Headers({ ...headers, ...(retryAfter !== undefined && { "retry-after": String(retryAfter) }) });
}

/** The response that a fault gives in place of the operation's, if any. */
export async function faultResponse(
  fault: Fault,
  request: RoutedRequest,
  { successStatus, errorBody }: { successStatus: number; errorBody: (status: number) => unknown },
): Promise<Response | undefined> {
  const { status } = fault;
  const body: unknown = typeof fault.body === "function" ? await fault.body(request) : fault.body;
  if (status === undefined && body === undefined) return undefined;
  const init = { status: status ?? successStatus };
  if ([204, 205, 304].includes(init.status)) return new Response(null, init);
  if (typeof body === "string")
    return new Response(body, { ...init, headers: { "content-type": typeOf(body) } });
  return Response.json(body === undefined ? errorBody(init.status) : body, init);
}

function typeOf(text: string): string {
  if (/^\s*[[{]/.test(text)) return "application/json";
  return /^\s*</.test(text) ? "text/html" : "text/plain";
}
