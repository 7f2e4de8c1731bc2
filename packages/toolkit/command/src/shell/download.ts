import { isJsonType, type Operation } from "@codesec/model";
import { parseJson } from "@codesec/runtime";
import type { OperationFlags } from "./command.ts";

/** No page of a list is larger, in practice, than this. */
const LARGEST_PAGE = 16 * 1024 * 1024;

/** Whether to write the response's bytes as they arrive, in flat memory. */
export function wantsDownload({ successes, effect }: Operation, flags: OperationFlags): boolean {
  const formats = successes.map(({ format }) => format).filter((format) => format !== "none");
  if (formats.length === 0 || formats.includes("redirect")) return false;
  if (formats.every((format) => format === "bytes")) return true;
  const isShaped = [flags.format, flags.json, flags.fields, flags["count-by"], flags["max-items"]].some(
    Boolean,
  );
  if (effect === "read" && !isShaped && formats.includes("any") && !formats.includes("json")) return true;
  const isJsonOnly = formats.every((format) => format === "json");
  // A name such as out.csv asks for JSON records in that format.
  const isConverted = isJsonOnly && (effect === "write" || /\.(csv|jsonl)$/i.test(flags.output ?? ""));
  return flags.output !== undefined && !isShaped && !isConverted;
}

/** The whole body, still to be read, and its JSON if it is small enough to be a page of a list. */
export async function readStart(
  stream: ReadableStream<Uint8Array>,
  { headers }: Response,
): Promise<{ json?: unknown; body: AsyncIterable<Uint8Array> }> {
  const isAttachment = /^attachment/i.test(headers.get("content-disposition") ?? "");
  if (isAttachment || !isJsonType(headers.get("content-type") ?? "")) return { body: stream };
  const start: Uint8Array[] = [];
  let size = 0;
  for await (const bytes of stream.values({ preventCancel: true })) {
    start.push(bytes);
    size += bytes.length;
    if (size > LARGEST_PAGE) break;
  }
  const body = (async function* () {
    yield* start;
    yield* stream;
  })();
  try {
    return { body, json: size > LARGEST_PAGE ? undefined : parseJson(Buffer.concat(start).toString()) };
  } catch {
    return { body };
  }
}
