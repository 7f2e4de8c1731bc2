import { cleanToken } from "../credentials.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import { InputError } from "../errors/input-error.ts";
import { ResponseError } from "../errors/response-error.ts";
import { TimeoutError } from "../errors/timeout-error.ts";
import { type Call, failure, type Session } from "./call.ts";
import { connectionFailure } from "./connection-failure.ts";
import { race, throwIfAborted } from "./wait.ts";

/** Makes one attempt within the call's limits on time and size, and resolves to the body, whatever the status. */
export async function attempt(session: Session, call: Call): Promise<Uint8Array> {
  const { method, body, timeoutMs, signals, last } = call;
  const controller = new AbortController();
  const { signal } = controller;
  const chunks: Uint8Array[] = [];
  let size = 0;

  async function exchange(): Promise<true> {
    let { token } = session;
    if (typeof token === "function") {
      try {
        token = cleanToken(await token());
      } catch (cause) {
        throw failure(call, InputError, "The token function gave no usable token: see this error's cause.", {
          cause,
        });
      }
      // The attempt may have ended meanwhile, and been reported as not sent.
      throwIfAborted([signal, ...signals]);
    }
    last.token = token;
    last.sent = true;
    const headers = { ...call.headers, authorization: `Bearer ${token}` };
    await session.send(
      session.baseUrl + call.target,
      { ...call.init, method, headers, body, signal },
      {
        head(status, replyHeaders) {
          throwIfAborted([signal]);
          last.status = status;
          last.headers = replyHeaders;
        },
        chunk(bytes) {
          throwIfAborted([signal]);
          size += bytes.length;
          if (size > session.maxResponseBytes) {
            throw failure(
              call,
              ResponseError,
              `The reply is over ${session.maxResponseBytes} bytes. Ask for smaller pages, or raise maxResponseBytes.`,
            );
          }
          chunks.push(bytes);
        },
      },
    );
    return true;
  }

  try {
    if (await race(timeoutMs, signals, exchange())) return join(chunks, size);
    last.broken = true;
    throw failure(
      call,
      TimeoutError,
      `No whole reply came within ${timeoutMs} ms. Try again, or raise timeoutMs.`,
    );
  } catch (error) {
    controller.abort();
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
