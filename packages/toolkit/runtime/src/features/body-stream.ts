import { type Attempt, type Call, isSuccess } from "../http/call.ts";
import { connectionFailure } from "../http/connection-failure.ts";
import type { Sink } from "../http/transport.ts";
import { abortable } from "../http/wait.ts";

/** Takes a response's body piece by piece. */
export interface BodyWriter {
  readonly readable: ReadableStream<Uint8Array>;
  write: Sink["chunk"];
  end(): void;
  fail(error: unknown): void;
}

/** `open` is asked when a success's headers arrive. With a writer, the attempt ends there and the body goes to it. */
export function streamingTo(
  open: (attempt: Attempt, stop: () => void) => BodyWriter | undefined,
): Call["streaming"] {
  return (send) => (url, request, whole) =>
    new Promise((resolve, reject) => {
      const attempt = whole.attempt as Attempt;
      let writer: BodyWriter | undefined;
      let stopped = false;
      function stop(): void {
        stopped = true;
        sink.stop?.();
      }
      const sink: Sink = {
        attempt,
        mayStream: true,
        head(status, headers) {
          whole.head(status, headers);
          if (!isSuccess(attempt) || status === 204 || status === 205 || stopped) return;
          writer = open(attempt, stop);
          attempt.stream = writer?.readable;
          if (writer) resolve();
        },
        chunk(bytes) {
          if (stopped) throw new Error("Nobody reads the response any more.");
          return writer ? writer.write(bytes) : whole.chunk(bytes);
        },
      };
      whole.stop = stop;
      send(url, request, sink).then(
        () => (writer ? writer.end() : resolve()),
        (error) => (writer ? writer.fail(error) : reject(error)),
      );
    });
}

/** A body that is read as it arrives. Past `maxUnreadBytes`, the server is made to wait, so memory stays flat. */
export function openBodyStream(
  attempt: Attempt,
  stop: () => void,
  maxUnreadBytes: number = 2 ** 20,
): BodyWriter {
  let controller: TransformStreamDefaultController;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>(
    {
      start(given) {
        controller = given;
      },
    },
    new ByteLengthQueuingStrategy({ highWaterMark: maxUnreadBytes }),
  );
  const writer = writable.getWriter();
  let allRead = Promise.resolve();

  function cancel(reason: unknown): void {
    controller.error(reason);
    stop();
  }
  // The reader cancelled, or the caller aborted.
  abortable(writer.closed, attempt.call.signals).catch(cancel);

  return {
    readable,
    write(bytes) {
      allRead = writer.write(bytes).catch(cancel);
      return (writer.desiredSize as number) > 0 ? undefined : allRead;
    },
    end: () => writer.close().catch(cancel),
    // A web stream drops its unread chunks when it fails, so the failure waits behind them.
    fail: (error) => allRead.then(() => cancel(connectionFailure(attempt, error))),
  };
}
