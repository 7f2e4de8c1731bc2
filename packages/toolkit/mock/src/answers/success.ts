import { type Content, essenceOf, type Operation, record, type Success } from "@codesec/model";
import type { Call } from "../call/read-call.ts";

/** A range, such as `2XX`, gives its first status. */
export function statusOf(success: Success | undefined): number {
  const { status = "200" } = success ?? {};
  return status === "3XX" ? 302 : Number(status.replace("XX", "00"));
}

/** Of the ways in which an operation can succeed, the one that this call asks for. */
export function successFor(
  { operation, request, body, query }: Call,
  { isNew }: { isNew: boolean },
): Success {
  const accepted = (request.headers.accept ?? "").split(",").map(essenceOf);
  const wantsStream = record(body).stream === true || query.stream === true;
  const merits = ({ status, format, mediaType }: Success): boolean[] => [
    status !== "304",
    accepted.includes(essenceOf(mediaType ?? "none")),
    (format === "stream") === wantsStream,
    (status === "201") === isNew,
  ];
  const score = (success: Success): number =>
    merits(success).reduce((sum, merit) => sum * 2 + Number(merit), 0);
  return [...operation.successes, ...(operation.alternatives ?? [])].reduce((best, each) =>
    score(each) > score(best) ? each : best,
  );
}

/** What the document says of a success's body, with its example. */
export function contentOf({ replies }: Operation, { status, mediaType = "" }: Success): Content {
  const { content = {} } = replies[status] ?? replies.default ?? {};
  return content[mediaType] ?? content["*/*"] ?? {};
}
