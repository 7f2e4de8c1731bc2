import type { Severity } from "../finding.ts";
import type { Direction } from "../model/shape.ts";

interface Rule {
  /** The verdict in each direction. Without one, the change is no finding there. */
  request?: Severity;
  reply?: Severity;
  /** An `x-assumption` about this keyword sets the rule aside in a provider check. */
  keyword?: string;
}

const breaking = "breaking";
const additive = "additive";

/**
 * Breaking means that a program that worked against the base can fail against the revision: the server
 * accepts less than it did, or may send what it did not. What concerns the whole call counts as request.
 */
export const rules = {
  "operation-removed": { request: breaking },
  "operation-added": { request: additive },
  "operation-moved": { request: breaking },
  "maturity-lowered": { request: breaking, keyword: "x-maturity" },
  "maturity-raised": { request: additive, keyword: "x-maturity" },
  "authentication-required": { request: breaking },
  "authentication-changed": { request: breaking },
  "authentication-optional": { request: additive },
  "status-removed": { reply: breaking, keyword: "status" },
  "status-added": { reply: additive },
  "media-type-removed": { request: breaking, reply: breaking, keyword: "content" },
  "media-type-added": { request: additive, reply: additive },
  "body-removed": { request: breaking },
  "body-added": { request: additive },
  "required-body-added": { request: breaking },
  "parameter-removed": { request: breaking, keyword: "name" },
  "parameter-added": { request: additive },
  "required-parameter-added": { request: breaking },
  "style-changed": { request: breaking, keyword: "style" },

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
  "enum-imposed": { request: breaking, reply: additive, keyword: "enum" },
  "enum-lifted": { request: additive, reply: breaking, keyword: "enum" },
  "enum-value-added": { request: additive, reply: breaking, keyword: "enum" },
  "enum-value-removed": { request: breaking, reply: additive, keyword: "enum" },
  "open-enum-value-added": { request: additive, reply: additive, keyword: "enum" },
  "constraint-tightened": { request: breaking },
  "constraint-loosened": { request: additive },
  "default-changed": { request: breaking, keyword: "default" },
  "default-added": { request: additive, keyword: "default" },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof rules;

export interface Change {
  rule: RuleName;
  /** The end of a sentence that starts with the location. */
  says: string;
  /** The step from the schema to what changed, such as `.tags`. */
  step?: string;
  /** In place of the rule's own. */
  keyword?: string;
}

export interface Context {
  direction: Direction;
  /** The base is our own spec, whose assumptions and free-form parts promise nothing. */
  provider: boolean;
}

export function verdict(rule: RuleName, direction: Direction): Severity | undefined {
  return (rules[rule] as Rule)[direction];
}

export function counts(change: Change, { direction, provider }: Context, assumed: string[]): boolean {
  const keyword = change.keyword ?? (rules[change.rule] as Rule).keyword;
  return verdict(change.rule, direction) !== undefined && !(provider && keyword && assumed.includes(keyword));
}
