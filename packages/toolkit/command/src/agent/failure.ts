import { ApiError, PartialFailureError } from "@codesec/runtime";
import { type Rewording, reworded } from "../calls/advice.ts";
import { shorten } from "./shorten.ts";
import { type Answer, clipped, largestFitting } from "./size.ts";

/** The runtime advises programmers, who have options that an agent lacks. */
const REWORDINGS: Rewording[] = [
  [
    / For a field that the spec lacks, use extraBody or extraQuery\./,
    " describe_operation gives the schema.",
  ],
  [/Add a filter, or set allowUnfiltered\./, "Add a filter: this server makes no unfiltered edit."],
  [/See this error's result, or set allowPartial\./, "result says what changed and what did not."],
  [/ Use \S+\.items\(\) to read every page\./, " Leave it out, and follow next."],
  [/Give it to the call or createClient/, "Give it in input"],
  [/Give the client a token or credentials\./, "Ask the user to give this server a token."],
];

/** What went wrong, with whatever the API said that helps to correct the call. */
export function failureOf(error: unknown): Answer {
  const message = reworded(error, REWORDINGS);

  return largestFitting((room) => {
    const answer = { error: clipped(message, Math.floor(room / 6)) };
    const attach = (key: string, detail: unknown, share: number): Answer => {
      const { value, omitted } = shorten(detail, key, room * share);
      return { ...answer, [key]: value, ...(omitted.length > 0 && { omitted }) };
    };
    if (error instanceof PartialFailureError) return attach("result", error.result, 0.9);
    // A body that is no JSON is a proxy's page, and the message has its gist.
    if (error instanceof ApiError && typeof error.body === "object") return attach("body", error.body, 0.2);
    return answer;
  });
}
