import type { Attempt, BodyWriter } from "../http/call.ts";
import { connectionFailure } from "../http/connection-failure.ts";
import { abortable } from "../http/wait.ts";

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
