import { ResponseError, TimeoutError } from "../errors/call-errors.ts";
import type { Attempt } from "./call.ts";
import { failure } from "./failure.ts";
import { answersInTime, fetchForLargeUpload } from "./large-upload.ts";
import { fetchTransport, type Outgoing, type Send, type Sink } from "./transport.ts";

function transportOf(attempt: Attempt): Send {
  const { session, fetchOptions } = attempt.call;
  const { transport, fetch } = session.options;
  if (transport && !fetchOptions?.fetch) return transport["~send"] as Send;
  return fetchTransport({
    ...fetchOptions,
    fetch: fetchOptions?.fetch ?? fetchForLargeUpload(attempt) ?? fetch,
  });
}

/**
 * Sends a request within the call's limits on time and size, and gives the response's body. It notes the status
 * and headers on the attempt as soon as they arrive, so that a later failure can name them.
 */
export async function transfer(attempt: Attempt, { url, ...request }: Outgoing): Promise<Uint8Array> {
  const { maxResponseBytes, streaming } = attempt.call;
  const chunks: Uint8Array[] = [];
  let size = 0;
  // A user's `fetch` doesn't have to stop when the attempt does.
  let stopped = false;
  const sink: Sink = {
    attempt,
    head(status, headers) {
      attempt.status = status;
      attempt.headers = headers;
    },
    chunk(bytes) {
      size += bytes.length;
      // After a stop, nobody sees this error. It only ends the transport's reading.
      if (stopped || size > maxResponseBytes) {
        const text = `The response is over ${maxResponseBytes} bytes. Use .stream(), or raise maxResponseBytes.`;
        throw failure(attempt, ResponseError, { text });
      }
      chunks.push(bytes);
      return undefined;
    },
  };

  attempt.sent = true;
  try {
    const send = transportOf(attempt);
    const answered = (streaming?.(send) ?? send)(url, request, sink);
    if (!(await answersInTime(attempt, answered))) throw timeoutFailure(attempt, "whole response");
  } catch (error) {
    stopped = true;
    sink.stop?.();
    throw error;
  }
  return join(chunks, size);
}

export function timeoutFailure(attempt: Attempt, awaited: string): TimeoutError {
  attempt.broken = true;
  const text = `No ${awaited} came within ${attempt.call.timeoutMs} ms. Try again, or raise timeoutMs.`;
  return failure(attempt, TimeoutError, { text });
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
