import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type Fields, isObject } from "../checks.ts";
import type { Client } from "../client.ts";
import { ResponseError } from "../errors/call-errors.ts";
import type { Attempt } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { parseJson } from "../http/json.ts";
import { throwIfAborted } from "../http/wait.ts";
import { type Arguments, run, sessionOf } from "../operations/operation.ts";
import type { Feature, Invocation, Steps, Wrapper } from "../operations/steps.ts";
import type { CallOptions } from "../options.ts";
import { reportsFailure } from "../responses/envelope.ts";
import { isJsonType } from "../responses/varied.ts";
import { snapshot } from "../snapshot.ts";
import { isStream } from "./stream-response.ts";

/** A server-sent event, or one line of JSON lines, which has only `data`. */
export interface ServerEvent<Data = unknown> {
  data: Data;
  /** Its name, if the server gave one. */
  event?: string;
  id?: string;
}

/** What the `events` feature adds to a function. */
export interface EventsMethod<Input, Data, Caller = Client> {
  /**
   * Yields each event as it arrives. Leaving the loop closes the connection. If that drops, every event that had
   * arrived comes first, and then the error.
   *
   * @example
   * for await (const { data } of watchOrders.events(client)) console.log(data);
   */
  events(
    client: Caller,
    ...args: Arguments<Input, CallOptions>
  ): AsyncGenerator<ServerEvent<Data>, void, undefined>;
}

/** Takes text as it arrives, and hands on each whole message. It is called with no text at the end. */
type Splitter = (text?: string) => void;
type OnMessage = (message: EventSourceMessage) => void;

function splitEvents(onEvent: OnMessage): Splitter {
  const parser = createParser({ onEvent });
  return (text) => text && parser.feed(text);
}

function splitLines(onLine: OnMessage): Splitter {
  let rest = "";
  return (text = "\n") => {
    // RFC 7464 puts a record separator before each line.
    const lines = text.replaceAll("\x1e", "").split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    for (const data of lines) if (data.trim()) onLine({ data });
  };
}

function invalid(attempt: Attempt, problem: string, body?: string): ResponseError {
  return failure(attempt, ResponseError, { text: `The response ${problem}.`, body });
}

async function* messagesOf(attempt: Attempt, isSse: boolean): AsyncGenerator<EventSourceMessage> {
  const { stream = new Blob([attempt.bytes as BlobPart]).stream(), call } = attempt;
  const messages: EventSourceMessage[] = [];
  const split = (isSse ? splitEvents : splitLines)((message) => messages.push(message));
  const decoder = new TextDecoder();
  const reader = stream.getReader();
  let sizeSoFar = 0;
  try {
    for (;;) {
      const { value } = await reader.read();
      split(value && decoder.decode(value, { stream: true }));
      sizeSoFar = messages.length ? 0 : sizeSoFar + (value?.length ?? 0);
      yield* messages.splice(0);
      if (!value) return;
      if (sizeSoFar > call.maxResponseBytes)
        throw invalid(attempt, "has an event that is over maxResponseBytes");
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Asks for the stream, where the operation can answer with JSON too. */
function askingForStream(steps: Steps): Steps {
  return {
    ...steps,
    build(invocation, values) {
      const call = steps.build(invocation, values);
      const offered = Object.values(invocation.route.responses ?? {}).flatMap(Object.entries);
      const accept = offered.flatMap(([type, format]) => (format === "stream" ? type : [])).join(", ");
      return new Headers(invocation.options.headers as HeadersInit).has("accept")
        ? call
        : { ...call, headers: { ...call.headers, accept } };
    },
  };
}

/** It has none of an event's `known` fields, and says that something failed. */
function isFailure(data: unknown, known: string[]): boolean {
  return isObject(data) && !known.some((name) => name in data) && reportsFailure(data, known);
}

async function* readEvents(steps: Steps, invocation: Invocation): AsyncGenerator<ServerEvent> {
  const [, attempt] = await run(askingForStream(steps), invocation);
  if (attempt.status === 204) return;
  if (!isStream(attempt)) throw invalid(attempt, "is no stream of events: the input may have to ask for one");
  const type = attempt.headers?.().get("content-type") ?? "";
  const isSse = /event-stream/i.test(type);
  const format = isSse ? invocation.route.eventData : "json";
  // Some servers label their lines as JSON, and others send JSON only to say why there are none.
  const known = invocation.route.eventFields ?? (isJsonType(type) ? [] : undefined);

  for await (const { data: text, event, id } of messagesOf(attempt, isSse)) {
    throwIfAborted(attempt.call.signals);
    let data: unknown = text;
    try {
      if (format !== "text") data = parseJson(text);
    } catch {
      // Servers keep a connection alive with empty events, and many end with this word.
      if (format === "json" && /^(\[DONE])?$/.test(text)) continue;
      if (format === "json") throw invalid(attempt, "has an event that is not JSON", text);
    }
    if (!event && known && isFailure(data, known)) throw invalid(attempt, "holds an error", text);
    yield { data, ...(event && { event }), ...(id && { id }) };
  }
}

/** Adds `.events`, for server-sent events and JSON lines. */
export const events: Feature = ((inner) => ({
  methods: (route, steps) => ({
    ...inner.methods?.(route, steps),
    // A generator's body runs only at the first `next()`, hence the snapshot.
    events: (client: Client, input: Fields = {}, options: CallOptions = {}) =>
      readEvents(steps, { session: sessionOf(client), route, input: snapshot(input), options }),
  }),
})) satisfies Wrapper;
