import { refuse } from "../checks.ts";
import type { Session } from "../http/call.ts";
import type { RawOptions } from "../options.ts";
import { encode } from "./encode.ts";
import { resultOf } from "./reply.ts";
import { CALL_OPTIONS, callOf, checked, effectOf, withExtras } from "./request.ts";

export async function raw(
  session: Session,
  verb: string,
  path: string,
  options: RawOptions = {},
): Promise<unknown> {
  const method = `${verb}`.toUpperCase();
  const route = { method, path, effect: options.effect ?? effectOf(method) };
  const call = checked(route, () => {
    if (!/^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/.test(method)) refuse("That is not an HTTP method.");
    if (!/^(read|write)$/.test(route.effect)) refuse("effect must be read or write.");
    const parts = {
      path: { deploymentId: session.deploymentId },
      query: encode("query", options.query, {}),
      body: encode("body", options.body),
    };
    return callOf(
      session,
      route,
      withExtras(parts, options, [...CALL_OPTIONS, "query", "body", "effect"]),
      options,
    );
  });
  return resultOf(call, await session.dispatch(call), undefined);
}
