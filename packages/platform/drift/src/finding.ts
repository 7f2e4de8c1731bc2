import type { Maturity } from "@codesec/model";

export const severities = ["breaking", "unjudged", "additive"] as const;
/** `unjudged` is a difference that may or may not break a program. */
export type Severity = (typeof severities)[number];

export interface Finding {
  /** The method and path, such as `POST /api/survey/submit`. */
  operation: string;
  operationId: string | null;
  /** The level that the base document promised, or null where it states none. */
  maturity: Maturity | null;
  severity: Severity;
  /** The kind of change, such as `field-removed`. */
  rule: string;
  /** Where in the operation, such as `reply field projects[].tags`. */
  location: string;
  /** The whole finding as a sentence, starting with the operation's name. */
  message: string;
}

/** What a finding needs to know of the operation that it hurts. */
export interface Subject {
  method: string;
  path: string;
  id: string | undefined;
  maturity: Maturity | undefined;
}

/** The subject of a difference that belongs to no one operation. */
export const wholeDocument: Subject = { method: "", path: "document", id: undefined, maturity: undefined };

export const routeOf = ({ method, path }: Subject): string => (method ? `${method} ${path}` : path);

/** A path or route without the names of its parameters, which are not on the wire. */
export const pathShape = (path: string): string => path.replace(/\{[^{}]*\}/g, "{}");

function prefix({ operation, operationId, maturity }: Omit<Finding, "message">): string {
  return `${operationId ?? operation}${maturity ? ` (${maturity})` : ""}: `;
}

interface Difference {
  severity: Severity;
  rule: string;
  location: string;
  /** The end of a sentence that starts with the location. */
  says: string;
  /** Other sentences for it, under which a stored baseline may have accepted it. */
  aliases?: string[];
}

export const caveat = ", which was not judged";

// Kept beside the findings, whose fields are public.
const aliasesOfFindings = new WeakMap<Finding, string[]>();

export function finding(subject: Subject, { severity, rule, location, says, aliases }: Difference): Finding {
  const facts = {
    operation: routeOf(subject),
    operationId: subject.id ?? null,
    maturity: subject.maturity ?? null,
    severity,
    rule,
    location,
  };
  const found = {
    ...facts,
    message: `${prefix(facts)}${location} ${says}${severity === "unjudged" ? caveat : ""}`,
  };
  if (aliases?.length) aliasesOfFindings.set(found, aliases);
  return found;
}

export const aliasesOf = (found: Finding): string[] => aliasesOfFindings.get(found) ?? [];

/** The message without the operation's name and level, which may change while the difference stays. */
export const changeOf = (found: Finding): string => found.message.slice(prefix(found).length);

export const identity = (found: Finding): string => `${found.operation} ${found.severity} ${found.message}`;

export const distinct = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((found) => [identity(found), found])).values(),
];

/** Joins steps such as `.projects`, `[]` and `.tags` onto `reply` or `query parameter sort`. */
export function locationOf(part: string, steps: string): string {
  if (/ (parameter|header) /.test(part)) return part + steps;
  return steps ? `${part} field ${steps.replace(/^\./, "")}` : `${part} body`;
}
