import { type Dispatcher, EnvHttpProxyAgent, Pool } from "undici";
import { InputError } from "../errors/call-errors.ts";
import { type Certificates, trusting } from "./certificates.ts";

// As long as undici gives a direct connection. A call's abort doesn't reach a tunnel that is still opening.
const TUNNEL_TIMEOUT_MS = 10_000;

/** A pool for each host, behind the environment's proxy if it names one. */
export function createAgent(connections: number | null, ca: Certificates | undefined): Dispatcher {
  const tls = ca === undefined ? {} : { secureContext: trusting(ca) };
  try {
    return new EnvHttpProxyAgent({
      connections,
      connect: tls,
      requestTls: tls,
      proxyTls: tls,
      clientFactory: (origin, options) => new Pool(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
    });
  } catch {
    // undici's error repeats the URL, which may hold the proxy's password.
    throw new InputError(
      "nodeTransport: HTTPS_PROXY and HTTP_PROXY must be URLs, such as http://proxy.example:8080.",
    );
  }
}
