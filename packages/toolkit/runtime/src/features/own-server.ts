import { cleanBaseUrl } from "../base-url.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Moves a base URL from the API's usual path to the operation's. One that ends otherwise, as a mock's may, stays. */
function moved(baseUrl: string, [usual, own]: [string, string]): string {
  const path = baseUrl.slice(new URL(baseUrl).origin.length);
  const isThereAlready = own.length > usual.length && path.endsWith(own);
  if (isThereAlready || !path.endsWith(usual)) return baseUrl;
  return baseUrl.slice(0, baseUrl.length - usual.length) + own;
}

/** An operation that the document puts on a server of its own. */
export const ownServer: Feature = ((inner) => ({
  build(invocation, values) {
    const { session, route } = invocation;
    const call = inner.build(invocation, values);
    if (route.serverPaths) call.baseUrl = moved(call.baseUrl, route.serverPaths);
    // Whoever gives a base URL means the token to go to that host and no other.
    else if (!session.options.baseUrl) call.baseUrl = cleanBaseUrl(route.server, session.options);
    return call;
  },
})) satisfies Wrapper;
