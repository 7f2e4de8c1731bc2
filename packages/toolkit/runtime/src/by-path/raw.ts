import { type Fields, refuse } from "../checks.ts";
import { isSuccess, type Route, type Session } from "../http/call.ts";
import { decoder } from "../http/json.ts";
import { encode } from "../operations/encode.ts";
import { bothForms, run } from "../operations/operation.ts";
import { effectOf } from "../operations/request.ts";
import { stepsOf, type Wrapper } from "../operations/steps.ts";
import type { RawOptions } from "../options.ts";
import { parseAny, resultOf } from "../responses/read.ts";

export const METHODS: string[] = ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH"];

type Text = RawOptions & { parseAs: "text" };
type Bytes = RawOptions & { parseAs: "bytes" };
type WithResponse<Result> = Promise<{ data: Result; response: Response }>;

/** Calls an endpoint by method and path. `Result` is the caller's word: the response is not checked against it. */
export interface Raw {
  (method: string, path: string, options: Text): Promise<string>;
  (method: string, path: string, options: Bytes): Promise<Uint8Array>;
  <Result = unknown>(method: string, path: string, options?: RawOptions): Promise<Result>;
  /** Makes the same call, and also gives the HTTP response, for its status and headers. */
  withResponse: {
    (method: string, path: string, options: Text): WithResponse<string>;
    (method: string, path: string, options: Bytes): WithResponse<Uint8Array>;
    <Result = unknown>(method: string, path: string, options?: RawOptions): WithResponse<Result>;
  };
}

function checkChoice(label: string, value: string, choices: string[]): void {
  if (!choices.includes(value)) refuse(`${label} must be one of: ${choices.join(", ")}.`);
}

/** The steps of a call whose input is in its options. */
export const rawSteps: Wrapper = (inner) => ({
  optionNames: [...inner.optionNames, "path", "query", "body", "effect", "parseAs"],
  sort(invocation) {
    const { route, options } = invocation;
    checkChoice("method", route.method, METHODS);
    checkChoice("effect", route.effect, ["read", "write"]);
    checkChoice("parseAs", options.parseAs ?? "json", ["json", "text", "bytes"]);
    return {
      ...inner.sort({ ...invocation, input: options.path ?? {} }),
      query: encode(options.query ?? undefined, {}, { label: "query" }) as Fields,
      body: encode(options.body, "any", { label: "body" }),
    };
  },
  build(invocation, values) {
    const call = inner.build(invocation, values);
    const { parseAs = "json" } = invocation.options;
    if (parseAs !== "json" && call.headers.accept === "application/json") {
      call.headers = { ...call.headers, accept: "*/*" };
    }
    return call;
  },
  read(attempt, invocation) {
    const { parseAs = "json" } = invocation.options;
    const { bytes, status } = attempt;
    if (parseAs !== "json" && isSuccess(attempt)) return parseAs === "text" ? decoder.decode(bytes) : bytes;
    // With no definition to go by, only a GET's 200 is known to promise a body.
    return attempt.call.method === "GET" && status === 200
      ? inner.read(attempt, invocation)
      : resultOf(attempt, parseAny);
  },
});

export function routeOf(verb: string, path: string, options?: RawOptions): Route {
  const method = `${verb}`.toUpperCase();
  return { method, path, effect: options?.effect ?? effectOf(method) };
}

export function rawFor(session: Session): Raw {
  return bothForms((method: string, path: string, options: RawOptions = {}) =>
    run(stepsOf([rawSteps]), { session, route: routeOf(method, path, options), input: {}, options }),
  ) as Raw;
}
