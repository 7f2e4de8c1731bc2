import { ResponseError, TimeoutError } from "../errors/call-errors.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import type { Call } from "./call.ts";
import { connectionFailure } from "./connection-failure.ts";
import { failure } from "./failure.ts";
import type { Sink } from "./transport.ts";
import { finishesWithin, throwIfAborted } from "./wait.ts";

/** Makes one attempt within the call's limits on time and size. Its reply, whatever the status, is in `call.last`. */
export async function attempt(call: Call): Promise<void> {
  const { method, body, timeoutMs, maxResponseBytes, signals, last } = call;
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Neither a token function nor a user's `fetch` has to stop when the attempt does.
  let ended = false;
  const sink: Sink = {
    attempt: last,
    head(status, headers) {
      last.status = status;
      last.headers = headers;
    },
    chunk(bytes) {
      size += bytes.length;
      // After the end, nobody sees this error. It only stops the transport.
      if (ended || size > maxResponseBytes) {
        const text = `The reply is over ${maxResponseBytes} bytes. Ask for smaller pages, or raise maxResponseBytes.`;
        throw failure(call, ResponseError, { text });
      }
      chunks.push(bytes);
    },
  };

  async function exchange(): Promise<void> {
    const outgoing = { url: call.baseUrl + call.target, method, headers: { ...call.headers }, body };
    await call.session.authorize(call, outgoing);
    if (ended) return;
    throwIfAborted(signals);
    last.sent = true;
    const { url, ...request } = outgoing;
    await call.send(url, request, sink);
  }

  try {
    if (!(await finishesWithin(timeoutMs, exchange(), signals))) {
      last.broken = true;
      const text = `No ${"sent" in last ? "whole reply" : "token"} came within ${timeoutMs} ms. Try again, or raise timeoutMs.`;
      throw failure(call, TimeoutError, { text });
    }
    last.bytes = join(chunks, size);
  } catch (error) {
    ended = true;
    sink.stop?.();
    throwIfAborted(signals);
    throw error instanceof CodesecError ? error : connectionFailure(call, error);
  }
}

/** Always a copy, since a transport's bytes may be a view of a larger buffer. */
function join(chunks: Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
