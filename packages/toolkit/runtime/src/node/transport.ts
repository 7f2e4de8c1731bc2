import { Readable } from "node:stream";
import { Agent, type Dispatcher } from "undici";
import { isLoopback } from "../base-url.ts";
import { checkNames } from "../checks.ts";
import { InputError } from "../errors/call-errors.ts";
import { slicesOf } from "../http/large-upload.ts";
import type { Outgoing, Send, Sink, Transport } from "../http/transport.ts";
import { createAgent } from "./agent.ts";
import type { Certificates } from "./certificates.ts";
import { ResponseHandler } from "./response-handler.ts";

export interface NodeTransportOptions {
  /**
   * The contents of a private CA's file (PEM or DER), or several, trusted beside Node's own, for the proxy too.
   *
   * @example readFileSync("company-ca.pem")
   */
  ca?: Certificates | undefined;
  /**
   * The most connections open to one host, apart from streams. Further calls wait their turn, within `timeoutMs`.
   *
   * @default 64
   */
  connections?: number | undefined;
}

export interface NodeTransport extends Transport {
  /** Closes the connections once their calls end. Idle ones never keep a process alive, so this is optional. */
  close(): Promise<void>;
}

function contentOf(body: Outgoing["body"], { attempt }: Sink): string | Buffer | Readable | undefined {
  if (body instanceof Blob) return Readable.from(slicesOf(body, attempt), { objectMode: false });
  return typeof body === "object" ? Buffer.from(body) : body;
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
  const agentsFor = (limit: number | null): Record<"usual" | "direct", Dispatcher> => ({
    usual: createAgent(limit, ca),
    direct: new Agent({ connections: limit }),
  });
  const pooled = agentsFor(connections);
  // A stream may stay open for hours, so it must not take a connection that other calls wait for.
  let forStreams: typeof pooled | undefined;

  const send: Send = (address, { method, headers, body }, sink) => {
    const url = new URL(address);
    const request = {
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      // Firewalls turn away requests with no user agent.
      headers: { "accept-encoding": "gzip", "user-agent": "node", ...headers },
      body: contentOf(body, sink),
      // The client's `timeoutMs` is the only limit.
      headersTimeout: 0,
      bodyTimeout: 0,
    };
    if (body instanceof Blob) Object.assign(request.headers, { "content-length": `${body.size}` });
    if (sink.mayStream) forStreams ??= agentsFor(null);
    const { usual, direct } = (sink.mayStream && forStreams) || pooled;
    // Plain http is allowed to loopback because it stays on this machine. Through a proxy it would not.
    const agent = url.protocol === "http:" && isLoopback(url) ? direct : usual;
    return new Promise((resolve, reject) => {
      agent.dispatch(request, new ResponseHandler(sink, resolve, reject));
    });
  };

  async function close(): Promise<void> {
    const agents = [pooled, forStreams ?? {}].flatMap(Object.values<Dispatcher>);
    await Promise.all(agents.map((agent) => agent.close()));
  }
  return { "~send": send, close };
}
