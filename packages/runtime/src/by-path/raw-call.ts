// Imported on first use, so it imports only types: see core.ts.
import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import type { Route } from "../http/call.ts";
import type { Wrapper } from "../operations/steps.ts";
import type { RawOptions } from "../options.ts";
import type { RawCore } from "./core.ts";

export type RawArguments = [method: string, path: string, options?: RawOptions];

export function routeOf({ effectOf }: RawCore, [verb, path, options]: RawArguments): Route {
  const method = `${verb}`.toUpperCase();
  return { method, path, effect: options?.effect ?? effectOf(method) };
}

/** The steps of a call whose input is in its options, and which no definition describes. */
export function rawSteps({ refuse }: RawCore): Wrapper {
  function checkChoice(label: string, value: string, choices: string[]): void {
    if (!choices.includes(value)) refuse(`${label} must be one of: ${choices.join(", ")}.`);
  }
  return (inner) => ({
    optionNames: [...inner.optionNames, "path", "query", "body", "effect", "parseAs"],
    sort(invocation) {
      const { route, options } = invocation;
      checkChoice("The HTTP method", route.method, ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH"]);
      checkChoice("effect", route.effect, ["read", "write"]);
      checkChoice("parseAs", options.parseAs ?? "json", ["json", "text", "bytes"]);
      const { path } = inner.sort({ ...invocation, input: options.path ?? {} });
      // Encoded as two fields of one body, so that messages call them by their names.
      const { body } = inner.sort({
        ...invocation,
        route: { ...route, path: "", body: { query: {}, body: "any" } },
        input: { query: options.query ?? undefined, body: options.body },
      });
      return { path, ...(body as Fields) };
    },
    build(invocation, values) {
      const { session, options } = invocation;
      const headers = (options.parseAs ?? "json") === "json" ? session.headers : { ...session.headers, accept: "*/*" };
      return inner.build({ ...invocation, session: { ...session, headers } }, values);
    },
    read(call, invocation) {
      const { parseAs } = invocation.options;
      const { status = 0, bytes = new Uint8Array() } = call.last;
      if (status < 200 || status > 299) return inner.read(call, invocation);
      // A copy, since a transport's bytes may be a view of a larger buffer.
      if (parseAs === "bytes") return new Uint8Array(bytes);
      if (parseAs === "text") return new TextDecoder().decode(bytes);
      // With no definition to go by, only a GET's 200 is known to promise a body.
      const isBlank = bytes.every((byte) => byte <= 32);
      return isBlank && !(call.method === "GET" && status === 200) ? undefined : inner.read(call, invocation);
    },
  });
}

export function call(core: RawCore, client: Client, args: RawArguments): Promise<{ data: unknown; response: Response }> {
  return core.operation<object, unknown>(routeOf(core, args) as Definition, [rawSteps(core)]).withResponse(client, {}, args[2]);
}
