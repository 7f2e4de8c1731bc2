import { cleanToken } from "../credentials.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import { InputError } from "../errors/input-error.ts";
import { ResponseError } from "../errors/response-error.ts";
import { TimeoutError } from "../errors/timeout-error.ts";
import { type Call, failure, type Session } from "./call.ts";
import { connectionFailure } from "./connection-failure.ts";
import type { Sink } from "./transport.ts";
import { race, throwIfAborted } from "./wait.ts";

/** Makes one attempt within the call's limits on time and size, and resolves to the body, whatever the status. */
export async function attempt(session: Session, call: Call): Promise<Uint8Array> {
  const { method, body, timeoutMs, signals, last } = call;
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
      if (ended || size > session.maxResponseBytes) {
        const text = `The reply is over ${session.maxResponseBytes} bytes. Ask for smaller pages, or raise maxResponseBytes.`;
        throw failure(call, ResponseError, text);
      }
      chunks.push(bytes);
    },
  };

  async function exchange(): Promise<true> {
    let { token } = session;
    if (typeof token === "function") {
      try {
        token = cleanToken(await token());
      } catch (cause) {
        const text = "The token function gave no usable token: see this error's cause.";
        throw failure(call, InputError, text, { cause });
      }
      if (ended) return true;
      throwIfAborted(signals);
    }
    last.token = token;
    last.sent = true;
    const headers = { authorization: `Bearer ${token}`, ...call.headers };
    await session.send(session.baseUrl + call.target, { ...call.init, method, headers, body }, sink);
    return true;
  }

  try {
    if (await race(timeoutMs, signals, exchange())) return join(chunks, size);
    last.broken = true;
    const text = `No ${last.token ? "whole reply" : "token"} came within ${timeoutMs} ms. Try again, or raise timeoutMs.`;
    throw failure(call, TimeoutError, text);
  } catch (error) {
    ended = true;
    sink.stop?.();
    throwIfAborted(signals);
    throw error instanceof CodesecError ? error : connectionFailure(call, error, session.usesFetch);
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
