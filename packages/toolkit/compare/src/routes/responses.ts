import type { Route, RouteResponse } from "@codesec/model";
import type { Difference, Place } from "../findings/difference.ts";
import { assumedIn } from "../shapes/keywords.ts";
import { compareContent } from "./content.ts";
import { isSuccess, statusFor } from "./media-types.ts";
import { compareHeaders } from "./parameters.ts";
import type { Recorder } from "./recorder.ts";

/** A program must act on a redirect or a switch of protocol. An error that it doesn't know is still just an error. */
const needsAction = (status: string): boolean => /^[13]/.test(status) && status !== "304";

export function compareResponses(base: Route, revision: Route, recorder: Recorder): void {
  const successes = Object.keys(base.replies).filter(isSuccess);
  const offered = Object.keys(revision.replies).filter(isSuccess);
  const meansSuccess = (status: string): boolean =>
    isSuccess(status) || (status === "default" && successes.length === 0);
  const compared = new Set<string>();
  const compare = (status: string, other: string, part: Place): void => {
    const [was, is] = [base.replies[status], revision.replies[other]];
    compared.add(other);
    if (was && is) compareResponse(part, [was, is], recorder);
  };
  const partOf = (status: string): Place => ({
    part: "response",
    status: meansSuccess(status) && successes.length < 2 ? undefined : status,
  });

  for (const [status, was] of Object.entries(base.replies)) {
    const place: Place = { part: "status", status: status.toUpperCase() };
    if (meansSuccess(status)) {
      const kept = successorsOf(status, offered).filter((other) => Object.hasOwn(revision.replies, other));
      if (kept.length === 0) recorder.note(place, { rule: "status-removed", kind: "removed" }, was);
      // The status may have been a guess, but the fields below it were not.
      const isGuess = kept.length === 0 && assumedIn(was).includes("status");
      for (const other of isGuess ? offered : kept) compare(status, other, partOf(status));
      continue;
    }
    // An error status may come or go, but programs read the bodies of those that stay.
    const other = statusFor(revision, status);
    const defaultDiffers =
      other === "default" && (needsAction(status) || offered.length === 0) && status !== other;
    if (other && !defaultDiffers) compare(status, other, partOf(status));
    else if (needsAction(status)) recorder.note(place, { rule: "not-judged", kind: "removed" });
  }
  // A program reads a new success status as it reads the ones that it knows.
  const isReadable = (is: RouteResponse): boolean =>
    recorder.context.direction === "request" ||
    successes.length === 0 ||
    (recorder.context.provider &&
      successes.some((status) => assumedIn(base.replies[status]).includes("status"))) ||
    successes.some((status) => {
      const found: Difference[] = [];
      const contents = base.replies[status]?.content ?? {};
      compareContent({ part: "response" }, [contents, is.content], recorder.with({ found }));
      return found.every(({ severity }) => severity === "additive");
    });
  for (const [status, is] of Object.entries(revision.replies)) {
    const place: Place = { part: "status", status };
    const before = statusFor(base, status);
    if (isSuccess(status) && !before) {
      const standsForOne = status === "2XX" && successes.some((success) => !offered.includes(success));
      if (standsForOne) continue;
      if (isReadable(is)) recorder.note(place, { rule: "status-added", kind: "added" });
      else recorder.note(place, { rule: "not-judged", kind: "added-other-body" });
    } else if (needsAction(status) && (!before || before === "default")) {
      recorder.note(place, { rule: "not-judged", kind: "added" });
    } else if (before && !compared.has(status) && (isSuccess(status) || !meansSuccess(before))) {
      // A status that is newly listed was described by a range or the default.
      compare(before, status, { part: "response", status });
    }
  }
}

/** `default` never stands in for a listed success, since it is nearly always the error. */
function successorsOf(status: string, offered: string[]): string[] {
  if (offered.length === 0 || offered.includes(status)) return [status];
  return /^\d+$/.test(status) ? ["2XX"] : offered;
}

function compareResponse(part: Place, [was, is]: [RouteResponse, RouteResponse], recorder: Recorder): void {
  compareContent(part, [was.content, is.content], recorder);
  compareHeaders(part, [was.headers, is.headers], recorder);
  recorder.unjudged(part, linksOf(was), linksOf(is));
  recorder.unknown(part, was, is);
}

function linksOf({ links = {} }: RouteResponse): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(links).map(([name, { description, deprecated, assumptions, server, ...link }]) => [
      `link ${name}`,
      { ...link, server: server?.url },
    ]),
  );
}
