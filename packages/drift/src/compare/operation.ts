import { type Finding, finding, locationOf, maturities } from "../finding.ts";
import {
  type Body,
  isSuccess,
  type Operation,
  type Parameter,
  replyFor,
  shapeFor,
} from "../model/operation.ts";
import { unknownCredential } from "../model/security.ts";
import type { Direction, Shape } from "../model/shape.ts";
import { typeNames } from "./branches.ts";
import type { SchemaGraph } from "./graph.ts";
import { counts, type RuleName, verdict } from "./rules.ts";

export interface Comparison {
  provider: boolean;
  graphs: Record<Direction, SchemaGraph>;
}

/** Takes down the differences in one direction of one operation. */
interface Notes {
  note(rule: RuleName, location: string, says: string, assumed?: string[]): void;
  schemas(part: string, base: Shape, revision: Shape): void;
}

export function compareOperation(
  base: Operation,
  revision: Operation,
  { provider, graphs }: Comparison,
): Finding[] {
  const findings: Finding[] = [];
  const subject = { ...base, id: base.id ?? revision.id };

  function notes(direction: Direction): Notes {
    const note: Notes["note"] = (rule, location, says, assumed = []) => {
      const severity = counts({ rule, says }, { direction, provider }, assumed) && verdict(rule, direction);
      if (severity) findings.push(finding(subject, severity, rule, location, says));
    };
    return {
      note,
      schemas(part, from, to) {
        for (const { rule, step, says } of graphs[direction].changes(from, to))
          note(rule, locationOf(part, step ?? ""), says);
      },
    };
  }
  const request = notes("request");
  compareMaturity(base, revision, request);
  compareSecurity(base.security, revision.security, request);
  compareParameters(base, revision, request);
  compareRequestBody(base.body, revision.body, request);
  compareReplies(base, revision, notes("reply"));
  return findings;
}

function compareMaturity(
  { maturity: was, assumed }: Operation,
  { maturity: is }: Operation,
  { note }: Notes,
): void {
  if (!was || !is || was === is) return;
  const how = maturities.indexOf(is) < maturities.indexOf(was) ? "lowered" : "raised";
  note(`maturity-${how}`, "maturity", `was ${how} from ${was} to ${is}`, assumed);
}

function compareSecurity(was: string[][], is: string[][], { note }: Notes): void {
  const meets = (held: string[], needed: string[]): boolean =>
    needed.every(
      (need) =>
        held.includes(need) ||
        held.includes(unknownCredential) ||
        (need === unknownCredential && held.length > 0),
    );
  const isOpen = (ways: string[][]): boolean => ways.some((way) => way.length === 0);
  const needs = [...new Set(is.map((way) => way.join(" and ")))].sort().join(", or ");
  if (isOpen(is)) {
    if (!isOpen(was)) note("authentication-optional", "authentication", "is no longer required");
  } else if (isOpen(was)) {
    note("authentication-required", "authentication", "is now required");
  } else if (!was.every((held) => is.some((needed) => meets(held, needed)))) {
    note("authentication-changed", "authentication", `now needs ${needs}`);
  }
}

function compareParameters(base: Operation, revision: Operation, { note, schemas }: Notes): void {
  const nameOf = (parameter: Parameter): string => `${parameter.in} parameter ${parameter.name}`;
  for (const [key, was] of base.parameters) {
    const [name, is] = [nameOf(was), revision.parameters.get(key)];
    if (!is) {
      // A path parameter is there as long as its placeholder is, declared or not.
      if (was.in !== "path") note("parameter-removed", name, "was removed", was.assumed);
      continue;
    }
    if (is.required && !was.required) note("became-required", name, "is now required", was.assumed);
    if (was.required && !is.required) note("became-optional", name, "is no longer required", was.assumed);
    const [from, to] = [typeNames(was.shape.variants()), typeNames(is.shape.variants())];
    if (was.style !== is.style && /array|object/.test(from) && /array|object/.test(to)) {
      note("style-changed", name, `changed style from ${was.style} to ${is.style}`, was.assumed);
    }
    // In a path, 42 and "42" are the same characters.
    const sameText =
      from !== to && [from, to].every((types) => /^(integer|string|integer or string)$/.test(types));
    if (!(was.in === "path" && sameText)) schemas(name, was.shape, is.shape);
  }
  for (const [key, is] of revision.parameters) {
    if (base.parameters.has(key) || is.in === "path") continue;
    if (is.required) note("required-parameter-added", nameOf(is), "was added as required");
    else note("parameter-added", nameOf(is), "was added");
  }
}

function compareRequestBody(was: Body | undefined, is: Body | undefined, notes: Notes): void {
  const note = (rule: RuleName, says: string): void => notes.note(rule, "request body", says, was?.assumed);
  if (was && is) {
    if (is.required && !was.required) note("became-required", "is now required");
    if (was.required && !is.required) note("became-optional", "is no longer required");
    compareContent("request", was, is, notes);
  } else if (was) note("body-removed", "was removed");
  else if (is?.required) note("required-body-added", "was added as required");
  else if (is) note("body-added", "was added");
}

function compareReplies(base: Operation, revision: Operation, notes: Notes): void {
  const successes = [...base.replies.keys()].filter(isSuccess);
  const offered = [...revision.replies.keys()].filter(isSuccess);
  for (const [status, was] of base.replies) {
    if (isSuccess(status) || (status === "DEFAULT" && successes.length === 0)) {
      const kept = successorsOf(status, offered).filter((other) => revision.replies.has(other));
      if (kept.length === 0)
        notes.note("status-removed", `reply status ${status}`, "was removed", was.assumed);
      // The status may have been a guess, but the fields below it were not.
      const compared = kept.length === 0 && was.assumed.includes("status") ? offered : kept;
      for (const [other, is] of revision.replies) {
        if (compared.includes(other))
          compareContent(successes.length > 1 ? `reply ${status}` : "reply", was, is, notes);
      }
    } else {
      // Which errors are listed is no promise, but programs read the bodies of those that stay.
      const is = revision.replies.get(status);
      for (const [media, shape] of was.content) {
        const other = is && shapeFor(is, media);
        if (other) notes.schemas(`reply ${status.replace("DEFAULT", "default")}`, shape, other);
      }
    }
  }
  for (const status of offered) {
    const isCovered = replyFor(base, status) || (status === "2XX" && successes.length > 0);
    if (!isCovered) notes.note("status-added", `reply status ${status}`, "was added");
  }
}

/** `default` never stands in for a listed success, since it is nearly always the error. */
function successorsOf(status: string, offered: string[]): string[] {
  if (offered.length === 0 || offered.includes(status)) return [status];
  return /^\d+$/.test(status) ? ["2XX"] : offered;
}

function compareContent(part: string, was: Body, is: Body, { note, schemas }: Notes): void {
  for (const [media, shape] of was.content) {
    // Generators write */* for JSON, and later the real type.
    const other =
      shapeFor(is, media) ??
      (media.includes("*") ? (is.content.get("application/json") ?? [...is.content.values()][0]) : undefined);
    if (other) schemas(part, shape, other);
    else {
      // Where a body's very type is a guess, a document may describe no body at all.
      const assumed = is.content.size === 0 && shape.assumed.includes("type") ? ["content"] : [];
      note("media-type-removed", `${part} media type ${media}`, "was removed", assumed);
    }
  }
  for (const media of is.content.keys()) {
    if (!media.includes("*") && !shapeFor(was, media))
      note("media-type-added", `${part} media type ${media}`, "was added");
  }
}
