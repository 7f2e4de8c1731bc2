import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import { type Attempt, type BodyWriter, isSuccess } from "../http/call.ts";
import { statusFailure } from "../http/status-failure.ts";
import { timeoutFailure } from "../http/transfer.ts";
import { type Arguments, bothForms, run, sessionOf } from "../operations/operation.ts";
import type { Feature, Steps, Wrapper } from "../operations/steps.ts";
import type { CallOptions } from "../options.ts";
import { formatOf } from "../responses/varied.ts";
import { openBodyStream } from "./body-stream.ts";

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

/** JSON may be an error in place of the file, and a web page a login form. Those are read whole, and checked. */
function needsChecking({ call, status = 0, headers }: Attempt): boolean {
  const header = (name: string): string => headers?.().get(name) ?? "";
  const isFile = /^attachment/i.test(header("content-disposition"));
  if (isFile || Number(header("content-length")) > call.maxResponseBytes) return false;
  const format = call.route.responses && formatOf(call.route, status, header("content-type"));
  return !format || format === "json";
}

/** Fails a download whose server falls silent. Time spent waiting for a slow reader doesn't count. */
function openDownload(attempt: Attempt, stop: () => void): BodyWriter | undefined {
  if (needsChecking(attempt)) return undefined;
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
    build: (invocation, values) => ({ ...steps.build(invocation, values), openStream: openDownload }),
    read(attempt, invocation) {
      if (attempt.stream) return attempt.stream;
      if (!isSuccess(attempt) && attempt.status !== 304) throw statusFailure(attempt);
      steps.read(attempt, invocation);
      return new Blob([attempt.bytes as BlobPart]).stream();
    },
  };
}

/** Adds `.stream`, for a response that may be too large to hold. */
export const download: Feature = ((inner) => ({
  methods: (route, steps) => ({
    ...inner.methods?.(route, steps),
    stream: bothForms((client: Client, input: Fields = {}, options: CallOptions = {}) =>
      run(streaming(steps), { session: sessionOf(client), route, input, options }),
    ),
  }),
})) satisfies Wrapper;
