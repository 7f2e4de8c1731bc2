import type { Direction } from "../shapes/shape.ts";
import type { Detail, Severity } from "./difference.ts";

interface Rule {
  /** The verdict in each direction. Without one, the change is no finding there. */
  request?: Severity;
  response?: Severity;
  /** A provider check skips the rule where the base marks this keyword with `x-assumption`. */
  keyword?: string;
}

/**
 * Breaking means that a program that worked against the base can fail against the revision: the server
 * accepts less than it did, or may send what it did not. What concerns the whole call counts as request.
 */
const rules = {
  "not-judged": { request: "unjudged", response: "unjudged" },

  "operation-removed": { request: "breaking" },
  "operation-added": { request: "additive" },
  "callback-removed": { request: "breaking", response: "breaking" },
  "callback-added": { request: "additive", response: "additive" },
  "server-removed": { request: "breaking" },
  "server-added": { request: "additive" },
  "operation-moved": { request: "breaking" },
  "maturity-lowered": { request: "breaking", keyword: "x-maturity" },
  "maturity-raised": { request: "additive", keyword: "x-maturity" },
  "function-moved": { request: "breaking" },
  "pagination-changed": { request: "breaking" },
  "pagination-added": { request: "additive" },
  "authentication-required": { request: "breaking" },
  "authentication-changed": { request: "breaking" },
  "authentication-optional": { request: "additive" },
  "status-removed": { request: "breaking", response: "breaking", keyword: "status" },
  "status-added": { request: "additive", response: "additive" },
  "media-type-removed": { request: "breaking", response: "breaking", keyword: "content" },
  "media-type-added": { request: "additive", response: "additive" },
  "body-removed": { request: "breaking", response: "breaking" },
  "body-added": { request: "additive", response: "additive" },
  "required-body-added": { request: "breaking" },
  "parameter-removed": { request: "breaking", response: "breaking", keyword: "name" },
  "parameter-added": { request: "additive", response: "additive" },
  "required-parameter-added": { request: "breaking" },
  "header-removed": { request: "breaking", response: "breaking", keyword: "name" },
  "header-added": { request: "additive", response: "additive" },
  "required-header-added": { request: "breaking" },
  "style-changed": { request: "breaking", response: "breaking", keyword: "style" },

  "field-removed": { request: "breaking", response: "breaking" },
  "field-added": { request: "additive", response: "additive" },
  "required-field-added": { request: "breaking" },
  "became-required": { request: "breaking", response: "additive", keyword: "required" },
  "became-optional": { request: "additive", response: "breaking", keyword: "required" },
  "type-changed": { request: "breaking", response: "breaking", keyword: "type" },
  "type-narrowed": { request: "breaking", response: "additive", keyword: "type" },
  "type-widened": { request: "additive", response: "breaking", keyword: "type" },
  "format-changed": { request: "breaking", response: "breaking", keyword: "format" },
  "became-nullable": { request: "additive", response: "breaking", keyword: "type" },
  "became-non-nullable": { request: "breaking", response: "additive", keyword: "type" },
  "branch-added": { request: "additive", response: "breaking", keyword: "type" },
  "branch-removed": { request: "breaking", response: "additive", keyword: "type" },
  "branches-overlap": { request: "breaking", response: "unjudged", keyword: "type" },
  "discriminator-changed": { request: "breaking", response: "breaking" },
  "subtype-added": { request: "additive", response: "breaking" },
  "subtype-removed": { request: "breaking", response: "additive" },
  "enum-imposed": { request: "breaking", response: "additive", keyword: "enum" },
  "enum-lifted": { request: "additive", response: "breaking", keyword: "enum" },
  "enum-value-added": { request: "additive", response: "breaking", keyword: "enum" },
  "enum-value-removed": { request: "breaking", response: "additive", keyword: "enum" },
  "open-enum-value-added": { request: "additive", response: "additive", keyword: "enum" },
  "constraint-tightened": { request: "breaking" },
  // The documents can't tell whether a program relies on a response's bound or pattern.
  "constraint-loosened": { request: "additive", response: "unjudged" },
  "default-changed": { request: "breaking", keyword: "default" },
  "default-added": { request: "additive", keyword: "default" },

  // Only seen in a live response.
  "route-vanished": { response: "breaking" },
  "status-undeclared": { response: "breaking" },
  "body-missing": { response: "breaking" },
  "field-missing": { response: "breaking" },
  "error-in-success": { response: "breaking" },
} as const;

type RuleName = keyof typeof rules;

const ruleOf = (name: RuleName): Rule => rules[name];

export interface Change extends Detail {
  rule: RuleName;
  /** The path from the schema to what changed, such as `.tags`. */
  step?: string;
  /** Replaces the rule's own keyword. */
  keyword?: string;
  /** In the other direction it is no finding, or another finding covers it. */
  onlyIn?: Direction;
}

export interface Policy {
  /** The base is an SDK's spec and the revision its provider's, so the base's assumptions promise nothing. */
  provider?: boolean;
  /** See `Api.partial`. */
  partial?: boolean;
  /** See `Api.openEnums`. */
  openEnums?: boolean;
}

export interface Context extends Policy {
  direction: Direction;
  /** Outside JSON a value is sent as text, so 42 and "42" are the same. */
  encoding: "json" | "text" | "path";
  /** Which changes count: all that are findings, those that may do harm, or any change to what is valid. */
  purpose: "report" | "harm" | "validity";
  /** How deeply nested the current search for a covering branch is. */
  depth: number;
}

export function verdict(rule: RuleName, direction: Direction): Severity | undefined {
  return ruleOf(rule)[direction];
}

export function counts(
  change: Change,
  { direction, provider, purpose }: Context,
  assumed: string[],
): boolean {
  if (purpose === "validity") return !change.rule.startsWith("default-") && change.rule !== "field-added";
  if (change.onlyIn && change.onlyIn !== direction) return false;
  const keyword = change.keyword ?? ruleOf(change.rule).keyword;
  const severity = verdict(change.rule, direction);
  if (severity === undefined || (purpose === "harm" && severity === "additive")) return false;
  return !(provider && keyword && assumed.includes(keyword));
}

/** Values come from the base in a request and from the revision in a response. The other side must take them. */
export function senderFirst<T>({ direction }: Context, base: T, revision: T): [sender: T, receiver: T] {
  return direction === "request" ? [base, revision] : [revision, base];
}

export const requiredChange = (isRequired: boolean): Change =>
  isRequired ? { rule: "became-required", kind: "required" } : { rule: "became-optional", kind: "optional" };

/** Something new that is required only breaks those who send it. */
export const addition = (
  what: "body" | "parameter" | "header" | "field",
  isRequired: boolean,
  { direction }: Context,
): Change =>
  isRequired && direction === "request"
    ? { rule: `required-${what}-added`, kind: "added-required" }
    : { rule: `${what}-added`, kind: "added" };
