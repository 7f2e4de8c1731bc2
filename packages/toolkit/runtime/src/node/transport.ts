import { Agent } from "undici";
import { isLoopback } from "../base-url.ts";
import { checkNames } from "../checks.ts";
import { InputError } from "../errors/call-errors.ts";
import type { Send, Transport } from "../http/transport.ts";
import { createAgent } from "./agent.ts";
import type { Certificates } from "./certificates.ts";
import { ReplyHandler } from "./reply.ts";

export interface NodeTransportOptions {
  /** The contents of a private CA's file (PEM or DER), or several, trusted beside Node's own, for the proxy too. */
  ca?: Certificates | undefined;
  /** The most connections open to one host. Further calls wait their turn, within `timeoutMs`. The default is 64. */
  connections?: number | undefined;
}

export interface NodeTransport extends Transport {
  /** Closes the connections once their calls end. Idle ones never keep a process alive, so this is optional. */
  close(): Promise<void>;
}

/**
 * A transport for Node that costs less CPU than `fetch`, keeps connections alive, and honours `HTTPS_PROXY`
 * and `NO_PROXY`.
 *
 * @example
 * const client = createClient({ transport: nodeTransport({ ca: readFileSync("company-ca.pem") }) });
 */
export function nodeTransport(options: NodeTransportOptions = {}): NodeTransport {
  const advice = " A proxy is set with HTTPS_PROXY.";
  checkNames(options, ["ca", "connections"], { label: "nodeTransport: options", advice });
  const { ca, connections = 64 } = options;
  if (!Number.isInteger(connections) || connections < 1) {
    throw new InputError("nodeTransport: connections must be a whole number, 1 or more.");
  }
  const agent = createAgent(connections, ca);
  // Plain http is allowed to loopback because it stays on this machine. Through a proxy it would not.
  const direct = new Agent({ connections });

  const send: Send = (address, { method, headers, body }, sink) => {
    const url = new URL(address);
    const request = {
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      // Firewalls turn away requests with no user agent.
      headers: { "accept-encoding": "gzip", "user-agent": "codesec-sdk", ...headers },
      body: typeof body === "object" ? Buffer.from(body) : body,
      // The client's `timeoutMs` is the only limit.
      headersTimeout: 0,
      bodyTimeout: 0,
    };
    return new Promise((resolve, reject) => {
      (url.protocol === "http:" && isLoopback(url) ? direct : agent).dispatch(
        request,
        new ReplyHandler(sink, resolve, reject),
      );
    });
  };
  return { "~send": send, close: async () => void (await Promise.all([agent.close(), direct.close()])) };
}
