import { createUnzip, type Unzip } from "node:zlib";
import type { Dispatcher } from "undici";
import type { Sink } from "../http/transport.ts";

type Controller = Dispatcher.DispatchController;
type ReplyHeaders = Record<string, string | string[] | undefined>;

/** Hands a reply straight from undici's parser to the client. `request()` would add a stream and a signal to each call. */
export class ReplyHandler implements Dispatcher.DispatchHandler {
  #controller: Controller | undefined;
  #failure: Error | undefined;
  #isCompressed = false;
  #unzip: Unzip | undefined;
  readonly #sink: Sink;
  readonly #resolve: () => void;
  readonly #reject: (error: Error) => void;

  constructor(sink: Sink, resolve: () => void, reject: (error: Error) => void) {
    this.#sink = sink;
    this.#resolve = resolve;
    this.#reject = reject;
    sink.attempt.sent = false;
    sink.stop = () => this.#fail(new Error("The attempt is over."));
  }

  onRequestStart(controller: Controller): void {
    this.#controller = controller;
    // The attempt ended while it waited for a connection, so it must not go out now.
    if (this.#failure) controller.abort(this.#failure);
    else this.#sink.attempt.sent = true;
  }

  onResponseStart(_: Controller, status: number, headers: ReplyHeaders): void {
    if (status < 200) return;
    this.#isCompressed = /^(x-)?gzip$|^deflate$/i.test(`${headers["content-encoding"]}`);
    this.#sink.attempt.noQuota = !(headers.ratelimit ?? headers["ratelimit-remaining"]);
    let built: Headers | undefined;
    this.#sink.head(status, () => (built ??= webHeaders(headers)));
  }

  onResponseData(_: Controller, chunk: Buffer): void {
    if (this.#isCompressed) this.#decompress(chunk);
    else this.#deliver(chunk);
  }

  #decompress(chunk: Buffer): void {
    // Made on the first byte: a reply may name an encoding and have no body, which zlib takes for a cut one.
    this.#unzip ??= createUnzip()
      .on("data", (bytes: Buffer) => this.#deliver(bytes))
      .on("error", (error) => this.#fail(error))
      .on("end", this.#resolve);
    this.#unzip.write(chunk);
  }

  onResponseEnd(): void {
    this.#controller = undefined;
    if (this.#unzip) this.#unzip.end();
    else this.#resolve();
  }

  onResponseError(_: Controller, error: Error): void {
    this.#controller = undefined;
    this.#fail(withProxyAdvice(error));
  }

  #deliver(bytes: Buffer): void {
    try {
      this.#sink.chunk(bytes);
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  #fail(error: Error): void {
    this.#failure = error;
    this.#reject(error);
    this.#unzip?.destroy();
    this.#controller?.abort(error);
  }
}

function webHeaders(headers: ReplyHeaders): Headers {
  return new Headers(
    Object.entries(headers).flatMap(([name, values = []]) =>
      [values].flat().map((value): [string, string] => [name, value]),
    ),
  );
}

/** undici gives a proxy's refusal no code of its own. A 5xx, 408 or 429 from a proxy may pass, and the rest won't. */
function withProxyAdvice(error: Error): Error {
  const [, status] = /^Proxy (?:response|Authentication Required) \((\d+)\)/.exec(error.message) ?? [];
  if (!status || !/^4(?!08|29)/.test(status)) return error;
  const advice =
    status === "407"
      ? "The proxy wants credentials: put them in HTTPS_PROXY, as http://user:password@host:port."
      : "The proxy refuses this host: ask its owner, or add the host to NO_PROXY.";
  return Object.assign(error, { advice });
}
