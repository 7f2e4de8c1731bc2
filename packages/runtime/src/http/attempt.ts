import { ResponseError, TimeoutError } from "../errors/call-errors.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import type { Call } from "./call.ts";
import { connectionFailure } from "./connection-failure.ts";
import { failure } from "./failure.ts";
import type { Sink } from "./transport.ts";
import { finishesWithin, throwIfAborted } from "./wait.ts";

/** Makes one attempt within the call's limits on time and size. Its reply, whatever the status, is in `call.last`. */
export async function attempt(call: Call): Promise<void> {
  const { session, method, body, timeoutMs, signals, last } = call;
  const chunks: Uint8Array[] = [];
  let size = 0;
  let authorized = false;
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
      if (ended || size > session.maxResponseBytes) {
        const text = `The reply is over ${session.maxResponseBytes} bytes. Ask for smaller pages, or raise maxResponseBytes.`;
        throw failure(call, ResponseError, { text });
      }
      chunks.push(bytes);
    },
  };

  async function exchange(): Promise<void> {
    const outgoing = { url: call.baseUrl + call.target, method, headers: { ...call.headers }, body };
    await session.authorize(call, outgoing);
    if (ended) return;
    throwIfAborted(signals);
    authorized = true;
    last.sent = true;
    const { url, ...request } = outgoing;
    await session.send(url, { ...call.init, ...request }, sink);
  }

  try {
    if (!(await finishesWithin(timeoutMs, exchange(), signals))) {
      last.broken = true;
      const text = `No ${authorized ? "whole reply" : "token"} came within ${timeoutMs} ms. Try again, or raise timeoutMs.`;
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

function join(chunks: Uint8Array[], size: number): Uint8Array {
  if (chunks.length === 1) return chunks[0] as Uint8Array;
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
