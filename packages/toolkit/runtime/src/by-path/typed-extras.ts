// The build for browsers takes `typed-extras.browser.ts` instead.
import { type Fields, refuse } from "../checks.ts";
import { openBodyStream } from "../features/body-stream.ts";
import { type Attempt, type Call, isSuccess, type Route } from "../http/call.ts";
import { decoder, readBody } from "../http/json.ts";
import { withoutQuery } from "../http/path.ts";
import { responseOf } from "../http/response.ts";
import { placeholdersOf } from "../operations/input.ts";

/** Says where a missing value goes, since these calls don't take the client's. */
export function checkPathIsFilled(route: Route, values: Fields): void {
  for (const name of placeholdersOf(withoutQuery(route.path))) {
    if (!(name in values)) refuse(`${name} is missing. Give it in params.path.`);
  }
}

/** Has `parseAs: "stream"` give the body as it arrives, so that it may be of any size. */
export function streamIfAsked(call: Call, parseAs: unknown): void {
  if (parseAs === "stream") call.openStream = openBodyStream;
}

/** openapi-fetch would round an integer past 2^53, so the JSON that it is given has each in quotes. */
export function responseToParse(attempt: Attempt): Response {
  const { parseAs = "json" } = attempt.call.fetchOptions as Fields;
  const mayRound = parseAs === "json" && isSuccess(attempt) && /\d{16}/.test(decoder.decode(attempt.bytes));
  const exact = mayRound && readBody(attempt.bytes);
  if (!exact || exact.isText) return responseOf(attempt);
  return responseOf({ ...attempt, bytes: new TextEncoder().encode(JSON.stringify(exact.body)) });
}
