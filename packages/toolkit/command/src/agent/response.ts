import { type Answer, ROOM } from "./size.ts";

/** A stream of events may never end, and hosts give up on a call after about a minute. */
const STREAM_MS = 10_000;
/** Base64 adds a third, and an answer is sent twice. */
const MOST_BYTES = 8000;

/** Any reply as JSON, with what was left out of it. */
export async function replyAsJson(reply: unknown): Promise<{ result: unknown; omitted?: string[] }> {
  if (reply instanceof ReadableStream) return startOf(reply);
  if (!(reply instanceof Uint8Array)) return { result: reply ?? null };
  const result: Answer = { bytes: reply.length };
  if (reply.length > MOST_BYTES)
    return { result, omitted: ["result.base64: all of it, since it is too large"] };
  return { result: { ...result, base64: Buffer.from(reply).toString("base64") } };
}

/** A shorter secret may well be part of a word. */
const SHORTEST_SECRET = 8;

/** A copy of JSON without these secrets, which an agent must not learn. */
export function withoutSecrets<Json>(value: Json, secrets: ReadonlySet<string>): Json {
  const spellings = [...secrets]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret)]);
  const clean = (text: string): string =>
    spellings.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
  return JSON.parse(JSON.stringify(value, (_key, item) => (typeof item === "string" ? clean(item) : item)));
}

async function startOf(stream: ReadableStream<Uint8Array>): Promise<{ result: string; omitted?: string[] }> {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  let isCut = false;
  const hangUp = (): void => {
    isCut = true;
    reader.cancel().catch(() => {});
  };
  const timer = setTimeout(hangUp, STREAM_MS);
  let result = "";
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      result += decoder.decode(part.value, { stream: true });
      if (result.length > ROOM) hangUp();
    }
  } finally {
    clearTimeout(timer);
  }
  if (isCut) return { result, omitted: ["result: the rest of the stream, which had not ended"] };
  return { result: result + decoder.decode() };
}
