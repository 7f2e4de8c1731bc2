import type { Maturity } from "@codesec/model";
import { type Difference, labelOf, routeOf, type Severity } from "./difference.ts";
import { locationOf, sentenceFor } from "./wording.ts";

export interface Finding {
  /** The method and path, such as `POST /books`. */
  operation: string;
  operationId: string | null;
  /** The level that the base document promised, or null where it states none. */
  maturity: Maturity | null;
  severity: Severity;
  /** The kind of change, such as `field-removed`. */
  rule: string;
  /** Where in the operation, such as `response field books[].tags`. */
  location: string;
  /** The whole finding as a sentence, starting with the operation's name. */
  message: string;
}

export function changeOf({ place, detail, severity }: Difference): string {
  return `${locationOf(place)} ${sentenceFor(detail)}${severity === "unjudged" ? ", which was not judged" : ""}`;
}

export function findingOf(difference: Difference): Finding {
  const { subject, severity, rule, place } = difference;
  const maturity = (subject.maturityStated && subject.maturity) || null;
  return {
    operation: routeOf(subject),
    operationId: subject.operationId ?? null,
    maturity,
    severity,
    rule,
    location: locationOf(place),
    message: `${labelOf(subject)}${maturity ? ` (${maturity})` : ""}: ${changeOf(difference)}`,
  };
}

export const identityOf = (found: Difference): string =>
  `${routeOf(found.subject)} ${found.severity} ${changeOf(found)}`;

export const distinct = (differences: Difference[]): Difference[] => [
  ...new Map(differences.map((found) => [identityOf(found), found])).values(),
];
