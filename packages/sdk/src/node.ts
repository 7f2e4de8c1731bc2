import { X509Certificate } from "node:crypto";
import { pipeline, type Readable } from "node:stream";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { createUnzip } from "node:zlib";
import { InputError, type Transport } from "@codesec/client";
import type { Send } from "@codesec/client/internal";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";

export interface NodeTransportOptions {
  /** The PEM text of private certificate authorities, trusted beside Node's own, for the proxy too. */
  ca?: string | Uint8Array | readonly (string | Uint8Array)[] | undefined;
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
export function nodeTransport({ ca, connections = 64 }: NodeTransportOptions = {}): NodeTransport {
  if (!Number.isInteger(connections) || connections < 1) {
    throw new InputError("nodeTransport: connections must be a whole number, 1 or more.");
  }
  const tls = ca === undefined ? {} : { secureContext: trusting(ca) };
  const agent = new EnvHttpProxyAgent({ connections, connect: tls, requestTls: tls, proxyTls: tls });

  const send: Send = async (address, { method, headers, body, signal }, sink) => {
    const url = new URL(address);
    const reply = await agent.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      // Firewalls turn away requests with no user agent.
      headers: { "accept-encoding": "gzip", "user-agent": "codesec-sdk", ...headers },
      body: typeof body === "object" ? Buffer.from(body) : body,
      signal,
      // The client's `timeoutMs` is the only limit.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    let built: Headers | undefined;
    sink.head(reply.statusCode, () => (built ??= headersOf(reply)));
    for await (const chunk of decoded(reply)) sink.chunk(chunk as Buffer);
  };
  return { "~send": send, close: () => agent.close() };
}

function decoded({ headers, body }: Dispatcher.ResponseData): Readable {
  const isCompressed = /^(x-)?gzip$|^deflate$/i.test(`${headers["content-encoding"]}`);
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return isCompressed ? pipeline(body, createUnzip(), () => {}) : body;
}

function headersOf({ headers }: Dispatcher.ResponseData): Headers {
  const built = new Headers();
  for (const [name, values = []] of Object.entries(headers)) {
    // undici reads a value as UTF-8, and `Headers` holds only bytes.
    for (const value of [values].flat()) built.append(name, value.replace(/[^\t -\xff]/g, "?"));
  }
  return built;
}

function trusting(ca: NonNullable<NodeTransportOptions["ca"]>): SecureContext {
  const own = [ca].flat().flatMap((pem) => {
    const text = typeof pem === "string" ? pem : new TextDecoder().decode(pem);
    const found = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
    try {
      // Node skips what it can't read, and the mistake would show only as a refused certificate.
      return (found ?? [pem]).map((certificate) => new X509Certificate(certificate).toString());
    } catch (cause) {
      throw new InputError(
        "nodeTransport: ca must be a certificate file's contents (PEM or DER), not its path.",
        { cause },
      );
    }
  });
  return createSecureContext({ ca: [...rootCertificates, ...own] });
}
