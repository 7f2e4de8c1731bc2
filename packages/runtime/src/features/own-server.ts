import { cleanBaseUrl } from "../base-url.ts";
import type { Wrapper } from "../operations/steps.ts";

/** An operation that the document puts on a server of its own. */
export const ownServer: Wrapper = (inner) => ({
  build(invocation, values) {
    const { session, route } = invocation;
    const call = inner.build(invocation, values);
    // Whoever gives a base URL means the token to go there and nowhere else.
    if (!session.options.baseUrl) call.baseUrl = cleanBaseUrl(route.server, session.options);
    return call;
  },
});
