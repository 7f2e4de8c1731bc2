import type { Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { Dispatcher } from "undici";
import type { Sink } from "../http/transport.ts";

type Controller = Dispatcher.DispatchController;
type ResponseHeaders = Record<string, string | string[] | undefined>;

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** Hands a response straight from undici's parser to the client. `request()` would add a stream and a signal to each call. */
export class ResponseHandler implements Dispatcher.DispatchHandler {
  #controller: Controller | undefined;
  #failure: Error | undefined;
  #createDecompressor: (() => Transform) | undefined;
  #decompressor: Transform | undefined;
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

  onResponseStart(_: Controller, status: number, headers: ResponseHeaders): void {
    if (status < 200) return;
    this.#createDecompressor = DECOMPRESSORS.get(`${headers["content-encoding"]}`.toLowerCase());
    this.#sink.attempt.noQuota = !(
      headers.ratelimit ??
      headers["ratelimit-remaining"] ??
      headers["x-ratelimit-remaining"]
    );
    let built: Headers | undefined;
    this.#sink.head(status, () => (built ??= webHeaders(headers)));
  }

  onResponseData(controller: Controller, chunk: Buffer): void {
    if (!this.#createDecompressor) {
      this.#deliver(chunk, controller);
      return;
    }
    // Made on the first byte: a response may name an encoding and have no body, which zlib takes for a cut one.
    this.#decompressor ??= this.#listenTo(this.#createDecompressor());
    if (!this.#decompressor.write(chunk)) controller.pause();
  }

  #listenTo(decompressor: Transform): Transform {
    return decompressor
      .on("data", (bytes: Buffer) => this.#deliver(bytes, decompressor))
      .on("drain", () => this.#controller?.resume())
      .on("error", (error) => this.#fail(this.#failure ?? error))
      .on("end", () => (this.#failure ? this.#reject(this.#failure) : this.#resolve()));
  }

  onResponseEnd(): void {
    this.#controller = undefined;
    if (this.#decompressor) this.#decompressor.end();
    else this.#resolve();
  }

  onResponseError(_: Controller, error: Error): void {
    this.#controller = undefined;
    if (this.#decompressor && !this.#failure) {
      // What has arrived is still handed on, and the failure comes after it.
      this.#failure = error;
      this.#decompressor.end();
    } else this.#fail(withProxyAdvice(error));
  }

  #deliver(bytes: Buffer, source: { pause(): unknown; resume(): unknown }): void {
    try {
      const room = this.#sink.chunk(bytes);
      if (!room) return;
      source.pause();
      room.then(() => source.resume());
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  #fail(error: Error): void {
    this.#failure = error;
    this.#reject(error);
    this.#decompressor?.destroy();
    this.#controller?.abort(error);
  }
}

function webHeaders(headers: ResponseHeaders): Headers {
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
