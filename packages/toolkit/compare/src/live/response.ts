import { definitionOf, isJsonType, isRecord, type Model, type Operation } from "@codesec/model";
import { responseProblem } from "@codesec/runtime";
import type { Api } from "../api.ts";
import type { Difference, Place } from "../findings/difference.ts";
import { distinct } from "../findings/finding.ts";
import { type Change, verdict } from "../findings/rules.ts";
import { contentFor, statusFor } from "../routes/media-types.ts";
import { isFreeForm } from "../shapes/shape.ts";
import { Shapes } from "../shapes/shapes.ts";
import { bodyChanges } from "./body.ts";

export interface Received {
  status: number;
  body: unknown;
}

export const succeeded = (status: number): boolean => status >= 200 && status < 300;

/** Statuses that say that the route is gone. A 404 may only mean that the record is. */
export const isGone = (status: number): boolean => [405, 410, 501].includes(status);

function differenceOf(subject: Operation, place: Place, { rule, step, ...detail }: Change): Difference {
  return { subject, severity: verdict(rule, "response") ?? "breaking", rule, place, detail };
}

export const vanished = (operation: Operation, status: number): Difference =>
  differenceOf(
    operation,
    { part: "route" },
    { rule: "route-vanished", kind: "vanished", value: `${status}` },
  );

/** Gives a function that tells how a successful response differs from the spec. */
export function responseChecker({
  model,
  name,
  openEnums,
}: Api): (operation: Operation, received: Received) => Difference[] {
  const shapes = new Shapes(model, name);
  const position = { step: "", unions: 0, openEnums, quote: (value: unknown) => quotable(value, model) };
  return (operation, { status, body }) => {
    const content = operation.replies[statusFor(operation, `${status}`) ?? ""]?.content;
    if (!content) {
      const place = { part: "status", status: `${status}` } as const;
      return [differenceOf(operation, place, { rule: "status-undeclared", kind: "undeclared" })];
    }
    const [, json] =
      Object.entries(content).find(([type]) => isJsonType(type)) ??
      contentFor(content, "application/json") ??
      [];
    const shape = shapes.of(json?.schema);
    const changes: Change[] = [];
    if (body !== undefined)
      changes.push(...refusals(model, operation, { status, body }), ...bodyChanges(body, shape, position));
    else if (!shape.variants().every(isFreeForm)) changes.push({ rule: "body-missing", kind: "empty" });
    return distinct(
      changes.map((change) =>
        differenceOf(operation, { part: "response", field: change.step ?? "" }, change),
      ),
    );
  };
}

/** What the client refuses a response for, though it may break no rule of the schema. */
function refusals(model: Model, operation: Operation, { status, body }: Received): Change[] {
  const bytes = new TextEncoder().encode(JSON.stringify(body));
  const headers = new Headers({ "content-type": "application/json" });
  const problem = responseProblem(definitionOf(model, operation), { status, headers, bytes });
  if (!problem) return [];
  if (!problem.field) return [{ rule: "error-in-success", kind: "refused" }];
  // A field of the wrong type breaks the schema too, and is reported as that.
  const isAbsent = isRecord(body) && (body[problem.field] ?? null) === null;
  return isAbsent ? [{ rule: "field-missing", kind: "missing", step: `.${problem.field}` }] : [];
}

/** Findings end up in CI logs, so a name or an enum value from a response is quoted only if it looks like one. */
function quotable(value: unknown, { profile }: Model): string | undefined {
  const word = String(value);
  const token = process.env[`${profile.envPrefix}_TOKEN`]?.trim().replace(/^bearer\s+/i, "") ?? "";
  const echoesToken = token.length >= 8 && word.includes(token);
  return /^[@$]?[\p{L}\p{N}_.:-]{0,80}$/u.test(word) && !echoesToken ? word : undefined;
}
