import { ResponseError } from "../errors/call-errors.ts";
import { type Call, isSuccess } from "../http/call.ts";
import { connectionFailure } from "../http/connection-failure.ts";
import { failure } from "../http/failure.ts";
import type { Send, Sink } from "../http/transport.ts";
import { abortable } from "../http/wait.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { formatOf } from "./replies.ts";

const streams = /* @__PURE__ */ new WeakMap<Call, ReadableStream<Uint8Array>>();
type Controller = ReadableStreamDefaultController<Uint8Array>;

function openStream(call: Call, stop: () => void): Controller {
  let opened: Controller | undefined;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    start(controller) {
      opened = controller;
    },
    cancel: stop,
  };
  const highWaterMark = call.maxResponseBytes;
  streams.set(call, new ReadableStream(source, new ByteLengthQueuingStrategy({ highWaterMark })));
  return opened as Controller;
}

/** Ends the attempt at a stream's first line, and hands the rest on as it comes. Other replies pass as usual. */
function streaming(call: Call, send: Send): Send {
  return (url, request, attempt) =>
    new Promise((resolve, reject) => {
      let stream: Controller | undefined;
      const stop = (): void => sink.stop?.();
      const sink: Sink = {
        attempt: attempt.attempt,
        head(status, headers) {
          attempt.head(status, headers);
          const format = formatOf(call.route, status, headers().get("content-type") ?? "");
          if (!isSuccess({ status }) || format !== "stream") return;
          stream = openStream(call, stop);
          resolve();
        },
        chunk(bytes) {
          if (!stream) return attempt.chunk(bytes);
          stream.enqueue(new Uint8Array(bytes));
          if ((stream.desiredSize ?? 0) >= 0) return;
          const text = "More than maxResponseBytes of the stream is unread. Read it faster, or raise that.";
          throw failure(call, ResponseError, { text });
        },
      };
      attempt.stop = stop;

      function fail(error: unknown): void {
        stop();
        // Before the stream has begun, the attempt fails as any other does.
        reject(error);
        const isOurs = error instanceof ResponseError || call.signals.some((signal) => signal?.aborted);
        stream?.error(isOurs ? error : connectionFailure(call, error));
      }
      abortable(send(url, request, sink), call.signals)
        .then(() => (stream ? stream.close() : resolve()))
        .catch(fail);
    });
}

/** A reply that is read as it arrives. `timeoutMs` covers the wait for its headers, and `signal` all of it. */
export const streamReply: Feature = ((inner) => ({
  build(invocation, values) {
    const call = inner.build(invocation, values);
    call.send = streaming(call, call.send);
    return call;
  },
  read: (call, invocation) => streams.get(call) ?? inner.read(call, invocation),
})) satisfies Wrapper;
