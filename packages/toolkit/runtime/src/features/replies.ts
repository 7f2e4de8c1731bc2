import type { ReplyFormat } from "../definition.ts";
import { type Call, isSuccess, type Route } from "../http/call.ts";
import { distrust } from "../operations/reply.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** A media type without its parameters. */
const essence = (mediaType: string): string => mediaType.replace(/;.*/, "").trim().toLowerCase();

/** How the definition says to read a reply. A media type that it doesn't list gives nothing. */
export function formatOf({ replies = {} }: Route, status: number, type: string): ReplyFormat | undefined {
  const listed = replies[status] ?? replies[`${`${status}`[0]}XX`];
  // Servers often send a success other than the one that they document, such as 200 for 201.
  const isUnlisted = !listed && isSuccess({ status });
  const formats = Object.entries<ReplyFormat>(
    isUnlisted ? Object.assign({}, ...Object.values(replies)) : (listed ?? {}),
  );
  if (!formats.length) return listed || isUnlisted ? "none" : undefined;

  const sent = essence(type);
  for (const range of [sent, sent.replace(/\/.*/, "/*"), "*/*"]) {
    const match = formats.find(([mediaType]) => essence(mediaType) === range);
    if (match) return match[1];
  }
  const others = formats.map(([, format]) => format);
  // JSON proves itself by parsing. A login page would pass for text or bytes.
  if (others.includes("json")) return "json";
  return sent === "text/html" && others[0] !== "redirect" ? undefined : others[0];
}

function decodeText(bytes: Uint8Array | undefined, type: string): string {
  return new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1]).decode(bytes);
}

function accepting(call: Call): Call {
  const types = Object.values(call.route.replies ?? {}).flatMap(Object.keys);
  // Offered a choice, a server must answer with JSON where it can: that is the reply that has types.
  const json = types.filter((type) => /json/.test(type));
  const accept = [...new Set(json.length ? json : types)].join(", ") || "*/*";
  if (call.headers.accept === "application/json") call.headers = { ...call.headers, accept };
  return call;
}

/** Successes that are not all JSON: none, text, bytes or a redirect, by status and media type. */
export const variedReplies: Feature = ((inner) => ({
  build: (invocation, values) => accepting(inner.build(invocation, values)),
  read(attempt, invocation) {
    const { status = 0, bytes } = attempt;
    const headers = attempt.headers?.();
    const type = headers?.get("content-type") ?? "";
    const format = formatOf(invocation.route, status, type);
    const location = headers?.get("location");
    if (format === "redirect" && location) return { location };
    // A server may label an empty body as JSON. That is no fault where any body will do, or none.
    const takesAnything =
      formatOf(invocation.route, status, "") === "bytes" && formatOf(invocation.route, 204, "") === "none";
    if (format === "json" && !bytes?.length && takesAnything) return undefined;
    if (!isSuccess(attempt) || format === "json" || format === "redirect")
      return inner.read(attempt, invocation);
    if (format === "none") return undefined;
    if (!format) distrust(attempt, "is a web page", decodeText(bytes, ""));
    if (format !== "text") return bytes;
    try {
      return decodeText(bytes, type);
    } catch {
      return distrust(attempt, "is text in an unknown charset", undefined);
    }
  },
})) satisfies Wrapper;
