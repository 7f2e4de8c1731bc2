import { ApiError } from "@codesec/runtime";
import { inAgentWords } from "../calls/advice.ts";
import { messageOf } from "../context.ts";
import type { Redactor } from "./secrets.ts";
import { shorten } from "./shorten.ts";
import { type Answer, clipped, largestFitting } from "./size.ts";

/** What went wrong, with whatever the API said that helps to correct the call. */
export function failureOf(error: unknown, redactor: Redactor): Answer {
  const message = redactor.text(inAgentWords(messageOf(error)));

  return largestFitting((room) => {
    const answer = { error: clipped(message, Math.floor(room / 6)) };
    const attach = (key: string, detail: unknown, share: number): Answer => {
      const { value, omitted } = shorten(redactor.json(detail), key, room * share);
      return { ...answer, [key]: value, ...(omitted.length > 0 && { omitted }) };
    };
    // A write that was done in part, or a part of a list, whose cursor the agent may need.
    if (error instanceof Error && "result" in error) return attach("result", error.result, 0.9);
    // A body that is no JSON is a proxy's page, and the message has its gist.
    if (error instanceof ApiError && typeof error.body === "object") return attach("body", error.body, 0.2);
    return answer;
  });
}
