import { EnvHttpProxyAgent, fetch, type Response } from "undici";

/** A `fetch` that honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, as Node's own does not. */
export function fetchByProxy(): (url: string, init: { signal: AbortSignal }) => Promise<Response> {
  let dispatcher: EnvHttpProxyAgent;
  try {
    dispatcher = new EnvHttpProxyAgent();
  } catch {
    // undici's error repeats the URL, which may hold the proxy's password.
    throw new Error(
      "could not be fetched: HTTPS_PROXY and HTTP_PROXY must be URLs, such as http://proxy.example:8080",
    );
  }
  return (url, init) => fetch(url, { ...init, dispatcher });
}
