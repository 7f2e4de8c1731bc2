import { essenceOf } from "@codesec/model";
import type { Redactor } from "./secrets.ts";
import { type Answer, IMAGE, ROOM } from "./size.ts";

/** A stream of events may never end, and hosts give up on a call after about a minute. */
const STREAM_MS = 10_000;
/** Base64 adds a third, and an answer is sent twice. */
const MOST_BYTES = 8000;
/** As base64, this stays under the 5 MB that models take. */
const MOST_IMAGE_BYTES = 3_500_000;
const IMAGE_TYPES = /^image\/(png|jpeg|gif|webp)$/;

/** A response of any kind as an answer, with no secret in it. */
export async function responseAsAnswer(
  { data, response }: { data: unknown; response: Response },
  redactor: Redactor,
): Promise<Answer> {
  if (response.status === 304) return { result: null, note: "Not modified." };
  const answer = data instanceof ReadableStream ? await startOf(data) : { result: data ?? null };
  if (!(data instanceof Uint8Array)) return redactor.json(answer) as Answer;

  const contentType = essenceOf(response.headers.get("content-type") ?? "");
  const result = { bytes: data.length, ...(contentType && { contentType }) };
  const isImage = IMAGE_TYPES.test(contentType);
  if (data.length > (isImage ? MOST_IMAGE_BYTES : MOST_BYTES)) {
    return { result, omitted: ["result.base64: all of it, since it is too large"] };
  }
  if (redactor.mayBePackedIn(data))
    return { result, omitted: ["result.base64: all of it, since a secret may be compressed in it"] };
  const clean = redactor.bytes(data);
  const base64 = clean.toString("base64");
  const omitted = clean.equals(data) ? undefined : ["result: a secret, so these are not the exact bytes"];
  if (isImage) return { result, omitted, [IMAGE]: { data: base64, mimeType: contentType } };
  return { result: { ...result, base64 }, omitted };
}

async function startOf(stream: ReadableStream<Uint8Array>): Promise<Answer> {
  const signal = AbortSignal.timeout(STREAM_MS);
  const omitted = ["result: the rest of the stream, which had not ended"];
  let result = "";
  try {
    for await (const text of stream.pipeThrough(new TextDecoderStream(), { signal })) {
      result += text;
      if (result.length > ROOM) return { result, omitted };
    }
    return { result };
  } catch (error) {
    if (signal.aborted) return { result, omitted };
    throw error;
  }
}
