export const maturities = ["experimental", "beta", "stable"] as const;
export type Maturity = (typeof maturities)[number];
export type Severity = "breaking" | "additive";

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

export const routeOf = ({ method, path }: Subject): string => `${method} ${path}`;

/** A path or route without the names of its parameters, which are not on the wire. */
export const pathShape = (path: string): string => path.replace(/\{[^{}]*\}/g, "{}");

function prefix({ operation, operationId, maturity }: Omit<Finding, "message">): string {
  return `${operationId ?? operation}${maturity ? ` (${maturity})` : ""}: `;
}

export function finding(
  subject: Subject,
  severity: Severity,
  rule: string,
  location: string,
  says: string,
): Finding {
  const facts = {
    operation: routeOf(subject),
    operationId: subject.id ?? null,
    maturity: subject.maturity ?? null,
    severity,
    rule,
    location,
  };
  return { ...facts, message: `${prefix(facts)}${location} ${says}` };
}

/** The message without the operation's name and level, which may change while the difference stays. */
export const changeOf = (found: Finding): string => found.message.slice(prefix(found).length);

export const identity = (found: Finding): string => `${found.operation} ${found.severity} ${found.message}`;

export const distinct = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((found) => [identity(found), found])).values(),
];

/** Joins steps such as `.projects`, `[]` and `.tags` onto `reply` or `query parameter sort`. */
export function locationOf(part: string, steps: string): string {
  if (part.includes(" parameter ")) return part + steps;
  return steps ? `${part} field ${steps.replace(/^\./, "")}` : `${part} body`;
}
