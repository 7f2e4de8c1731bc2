import type { Reply, Route } from "@codesec/model";
import { assumedIn } from "../../view/keywords.ts";
import { isSuccess, statusFor } from "../../view/replies.ts";
import { compareContent } from "./content.ts";
import { compareHeaders } from "./headers.ts";
import type { Ledger } from "./ledger.ts";

/** A program has to follow a redirect or switch protocol, where an error it has not heard of is still an error. */
const changesCourse = (status: string): boolean => /^[13]/.test(status) && status !== "304";

export function compareReplies(base: Route, revision: Route, ledger: Ledger): void {
  const successes = Object.keys(base.replies).filter(isSuccess);
  const offered = Object.keys(revision.replies).filter(isSuccess);
  const isOutcome = (status: string): boolean =>
    isSuccess(status) || (status === "default" && successes.length === 0);
  const compared = new Set<string>();
  const compare = (status: string, other: string, part: string): void => {
    const [was, is] = [base.replies[status], revision.replies[other]];
    compared.add(other);
    if (was && is) compareReply(part, [was, is], ledger);
  };
  const partOf = (status: string): string =>
    isOutcome(status) && successes.length < 2 ? "reply" : `reply ${status}`;

  for (const [status, was] of Object.entries(base.replies)) {
    const place = `reply status ${status.toUpperCase()}`;
    if (isOutcome(status)) {
      const kept = successorsOf(status, offered).filter((other) => Object.hasOwn(revision.replies, other));
      if (kept.length === 0) ledger.note(place, { rule: "status-removed", says: "was removed" }, was);
      // The status may have been a guess, but the fields below it were not.
      const isGuess = kept.length === 0 && assumedIn(was).includes("status");
      for (const other of isGuess ? offered : kept) compare(status, other, partOf(status));
      continue;
    }
    // Which errors are listed is no promise, but programs read the bodies of those that stay.
    const other = statusFor(revision, status);
    const staysOutcome =
      other === "default" && (changesCourse(status) || offered.length === 0) && status !== other;
    if (other && !staysOutcome) compare(status, other, partOf(status));
    else if (changesCourse(status)) ledger.note(place, { rule: "not-judged", says: "was removed" });
  }
  // A program reads a success that it has not heard of as it reads the others.
  const isReadable = (is: Reply): boolean =>
    ledger.context.direction === "request" ||
    successes.length === 0 ||
    (ledger.context.provider &&
      successes.some((status) => assumedIn(base.replies[status]).includes("status"))) ||
    successes.some((status) =>
      ledger.passes((trial) =>
        compareContent("reply", [base.replies[status]?.content ?? {}, is.content], trial),
      ),
    );
  for (const [status, is] of Object.entries(revision.replies)) {
    const [place, before] = [`reply status ${status}`, statusFor(base, status)];
    if (isSuccess(status) && !before) {
      const standsForOne = status === "2XX" && successes.some((success) => !offered.includes(success));
      if (standsForOne) continue;
      if (isReadable(is)) ledger.note(place, { rule: "status-added", says: "was added" });
      else
        ledger
          .alsoKnownAs([`${place} was added`])
          .note(place, { rule: "not-judged", says: "was added with another body" });
    } else if (changesCourse(status) && (!before || before === "default")) {
      ledger.note(place, { rule: "not-judged", says: "was added" });
    } else if (before && !compared.has(status) && (isSuccess(status) || !isOutcome(before))) {
      // A status that is newly listed was described by a range or the default.
      compare(before, status, `reply ${status}`);
    }
  }
}

/** `default` never stands in for a listed success, since it is nearly always the error. */
function successorsOf(status: string, offered: string[]): string[] {
  if (offered.length === 0 || offered.includes(status)) return [status];
  return /^\d+$/.test(status) ? ["2XX"] : offered;
}

function compareReply(part: string, [was, is]: [Reply, Reply], ledger: Ledger): void {
  compareContent(part, [was.content, is.content], ledger);
  compareHeaders(part, [was.headers, is.headers], ledger);
  ledger.unjudged(part, linksOf(was), linksOf(is));
  ledger.unknown(part, was, is);
}

function linksOf({ links = {} }: Reply): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(links).map(([name, { description, deprecated, assumptions, server, ...link }]) => [
      `link ${name}`,
      { ...link, server: server?.url },
    ]),
  );
}
