import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import { type Attempt, isSuccess } from "../http/call.ts";
import { statusFailure } from "../http/status-failure.ts";
import { timeoutFailure } from "../http/transfer.ts";
import { type Arguments, bothForms, run, sessionOf } from "../operations/operation.ts";
import type { Feature, Invocation, Steps, Wrapper } from "../operations/steps.ts";
import type { CallOptions } from "../options.ts";
import {
  formatOf,
  isAttachment,
  isJsonType,
  isNoAnswer,
  isTextForBinary,
  isUnaskedRange,
} from "../responses/varied.ts";
import { type BodyWriter, openBodyStream, streamingTo } from "./body-stream.ts";

type Bytes = ReadableStream<Uint8Array>;

/** What the `download` feature adds to a function. */
export interface StreamMethod<Input, Caller = Client> {
  /**
   * Makes the same call, and gives the response's body as it arrives, in flat memory and of any size. `timeoutMs`
   * limits the wait for the headers, and each silence after them.
   *
   * @example
   * await writeFile("big.zip", await downloadArchive.stream(client, { id }));
   */
  stream: {
    (client: Caller, ...args: Arguments<Input, CallOptions>): Promise<Bytes>;
    /** Also gives the HTTP response, for its status and headers. */
    withResponse(
      client: Caller,
      ...args: Arguments<Input, CallOptions>
    ): Promise<{ data: Bytes; response: Response }>;
  };
}

/** JSON may be an error in place of the file, and a web page a login form. */
function needsChecking({ call: { route }, status = 0, headers }: Attempt): boolean {
  if (isTextForBinary(route, headers?.())) return true;
  const type = headers?.().get("content-type") ?? "";
  const format = route.responses && formatOf(route, status, type);
  if (format && isNoAnswer(route, status, format)) return true;
  if (isAttachment(headers?.())) return false;
  return !format || format === "json" || (format !== "any" && isJsonType(type));
}

/** No error or login page is larger. */
const largestChecked = ({ call }: Attempt): number => Math.min(call.maxResponseBytes, 2 ** 24);

function isSurelySmall(attempt: Attempt): boolean {
  const headers = attempt.headers?.();
  const size = Number(headers?.get("content-length") ?? Infinity);
  return size <= largestChecked(attempt) && !headers?.has("content-encoding");
}

/** Fails a download whose server falls silent. Time spent waiting for a slow reader doesn't count. */
function openDownload(attempt: Attempt, stop: () => void): BodyWriter | undefined {
  // Read whole, it can be retried if it is cut short.
  if (isUnaskedRange(attempt) || (needsChecking(attempt) && isSurelySmall(attempt))) return undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  function finish(): void {
    isOver = true;
    clearTimeout(timer);
  }
  function close(): void {
    finish();
    stop();
  }
  const writer = openBodyStream(attempt, close);
  function expectMore(): void {
    clearTimeout(timer);
    if (!isOver)
      timer = setTimeout(() => writer.fail(timeoutFailure(attempt, "more data")), attempt.call.timeoutMs);
  }
  expectMore();
  return {
    readable: writer.readable,
    write(bytes) {
      const room = writer.write(bytes);
      clearTimeout(timer);
      if (!room) expectMore();
      return room?.then(expectMore);
    },
    end() {
      finish();
      writer.end();
    },
    fail(error) {
      finish();
      writer.fail(error);
    },
  };
}

function streaming(steps: Steps): Steps {
  return {
    ...steps,
    build: (invocation, values) => ({
      ...steps.build(invocation, values),
      streaming: streamingTo(openDownload),
    }),
    read(attempt, invocation) {
      if (attempt.stream) return attempt.stream;
      if (!isSuccess(attempt) && attempt.status !== 304) throw statusFailure(attempt);
      steps.read(attempt, invocation);
      return new Blob([attempt.bytes as BlobPart]).stream();
    },
  };
}

/** The stream's bytes, or undefined once they pass `most`. */
async function bytesWithin(stream: Bytes, most: number): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value as BlobPart);
    size += part.value.length;
    // One half of a `tee` is cancelled only with the other, so this can't be awaited.
    if (size > most) return void reader.cancel().catch(() => {});
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A body of unknown size is checked if it ends soon, and is otherwise the download. */
async function start(steps: Steps, invocation: Invocation): ReturnType<typeof run> {
  const [data, attempt] = await run(streaming(steps), invocation);
  if (!attempt.stream || !needsChecking(attempt)) return [data, attempt];
  const [probe, stream] = attempt.stream.tee();
  const bytes = await bytesWithin(probe, largestChecked(attempt));
  if (bytes) steps.read({ ...attempt, bytes, stream: undefined }, invocation);
  return [stream, { ...attempt, stream }];
}

/** Adds `.stream`, for a response that may be too large to hold. */
export const download: Feature = ((inner) => ({
  methods: (route, steps) => ({
    ...inner.methods?.(route, steps),
    stream: bothForms((client: Client, input: Fields = {}, options: CallOptions = {}) =>
      start(steps, { session: sessionOf(client), route, input, options }),
    ),
  }),
})) satisfies Wrapper;
