import type { Severity } from "../finding.ts";
import type { Direction } from "../view/shape.ts";

interface Rule {
  /** The verdict in each direction. Without one, the change is no finding there. */
  request?: Severity;
  reply?: Severity;
  /** An `x-assumption` about this keyword sets the rule aside in a provider check. */
  keyword?: string;
}

const breaking = "breaking";
const additive = "additive";
const unjudged = "unjudged";

/**
 * Breaking means that a program that worked against the base can fail against the revision: the server
 * accepts less than it did, or may send what it did not. What concerns the whole call counts as request.
 */
export const rules = {
  "not-judged": { request: unjudged, reply: unjudged },

  "operation-removed": { request: breaking },
  "operation-added": { request: additive },
  "callback-removed": { request: breaking, reply: breaking },
  "callback-added": { request: additive, reply: additive },
  "server-removed": { request: breaking },
  "server-added": { request: additive },
  "operation-moved": { request: breaking },
  "maturity-lowered": { request: breaking, keyword: "x-maturity" },
  "maturity-raised": { request: additive, keyword: "x-maturity" },
  "authentication-required": { request: breaking },
  "authentication-changed": { request: breaking },
  "authentication-optional": { request: additive },
  "status-removed": { request: breaking, reply: breaking, keyword: "status" },
  "status-added": { request: additive, reply: additive },
  "media-type-removed": { request: breaking, reply: breaking, keyword: "content" },
  "media-type-added": { request: additive, reply: additive },
  "body-removed": { request: breaking, reply: breaking },
  "body-added": { request: additive, reply: additive },
  "required-body-added": { request: breaking },
  "parameter-removed": { request: breaking, reply: breaking, keyword: "name" },
  "parameter-added": { request: additive, reply: additive },
  "required-parameter-added": { request: breaking },
  "header-removed": { request: breaking, reply: breaking, keyword: "name" },
  "header-added": { request: additive, reply: additive },
  "required-header-added": { request: breaking },
  "style-changed": { request: breaking, reply: breaking, keyword: "style" },

  "field-removed": { request: breaking, reply: breaking },
  "field-added": { request: additive, reply: additive },
  "required-field-added": { request: breaking },
  "became-required": { request: breaking, reply: additive, keyword: "required" },
  "became-optional": { request: additive, reply: breaking, keyword: "required" },
  "type-changed": { request: breaking, reply: breaking, keyword: "type" },
  "type-narrowed": { request: breaking, reply: additive, keyword: "type" },
  "type-widened": { request: additive, reply: breaking, keyword: "type" },
  "format-changed": { request: breaking, reply: breaking, keyword: "format" },
  "became-nullable": { request: additive, reply: breaking, keyword: "type" },
  "became-non-nullable": { request: breaking, reply: additive, keyword: "type" },
  "branch-added": { request: additive, reply: breaking, keyword: "type" },
  "branch-removed": { request: breaking, reply: additive, keyword: "type" },
  "branches-overlap": { request: breaking, reply: unjudged, keyword: "type" },
  "discriminator-changed": { request: breaking, reply: breaking },
  "subtype-added": { request: additive, reply: breaking },
  "subtype-removed": { request: breaking, reply: additive },
  "enum-imposed": { request: breaking, reply: additive, keyword: "enum" },
  "enum-lifted": { request: additive, reply: breaking, keyword: "enum" },
  "enum-value-added": { request: additive, reply: breaking, keyword: "enum" },
  "enum-value-removed": { request: breaking, reply: additive, keyword: "enum" },
  "open-enum-value-added": { request: additive, reply: additive, keyword: "enum" },
  "constraint-tightened": { request: breaking },
  // Whether a program leans on a reply's bound or pattern can't be told from the documents.
  "constraint-loosened": { request: additive, reply: unjudged },
  "default-changed": { request: breaking, keyword: "default" },
  "default-added": { request: additive, keyword: "default" },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof rules;

export interface Wording {
  /** The end of a sentence that starts with the location. */
  says: string;
  /** The step from the schema to what changed, such as `.tags`. */
  step?: string;
}

export interface Change extends Wording {
  rule: RuleName;
  /** In place of the rule's own. */
  keyword?: string;
  /** In the other direction it is no finding, or another finding says it. */
  onlyIn?: Direction;
  /** Other words for the same difference, under which a stored baseline may have accepted it. */
  alias?: Wording;
}

export interface Context {
  direction: Direction;
  /** The base is an SDK's spec, whose assumptions promise nothing. */
  provider: boolean;
  /** The base is our own spec, which leaves out what it doesn't know. A generated SDK's says what the provider did. */
  partial: boolean;
  /** Outside JSON a value is sent as text, so 42 and "42" are the same. */
  encoding: "json" | "text" | "path";
  /** Which changes count: all that are findings, those that may do harm, or any change to what is valid. */
  purpose: "report" | "harm" | "validity";
  /** How many unions deep a search for a branch that covers another has gone. */
  depth: number;
}

export function verdict(rule: RuleName, direction: Direction): Severity | undefined {
  return (rules[rule] as Rule)[direction];
}

export function counts(
  change: Change,
  { direction, provider, purpose }: Context,
  assumed: string[],
): boolean {
  if (purpose === "validity") return !change.rule.startsWith("default-") && change.rule !== "field-added";
  if (change.onlyIn && change.onlyIn !== direction) return false;
  const keyword = change.keyword ?? (rules[change.rule] as Rule).keyword;
  const severity = verdict(change.rule, direction);
  if (severity === undefined || (purpose === "harm" && severity === additive)) return false;
  return !(provider && keyword && assumed.includes(keyword));
}

/** Values come from the base in a request and from the revision in a reply. The other side must take them. */
export function senderFirst<T>({ direction }: Context, base: T, revision: T): [sender: T, receiver: T] {
  return direction === "request" ? [base, revision] : [revision, base];
}
