import { cached, definitionOf, type Model, type Operation, record } from "@codesec/model";
import { type Definition, responseProblem } from "@codesec/runtime";
import type { Api } from "../api.ts";
import type { Difference, Place } from "../findings/difference.ts";
import { distinct } from "../findings/finding.ts";
import { type Change, verdict } from "../findings/rules.ts";
import { isSuccess, statusFor } from "../routes/media-types.ts";
import { Shapes } from "../shapes/shapes.ts";
import { bodyChanges, isHarmful } from "./body.ts";

export interface Received {
  status: number;
  body: unknown;
  /** Whether the SDK's call gave a result. A hook can't know that. */
  accepted?: boolean;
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
  const options = { openEnums, quote: (value: unknown) => quotable(value, model) };
  const definitions = new Map<Operation, Definition>();
  return (operation, received) => {
    const { status, body } = received;
    const listed = statusFor(operation, `${status}`);
    if (!listed && Object.keys(operation.replies).some(isSuccess)) {
      const place = { part: "status", status: `${status}` } as const;
      return [differenceOf(operation, place, { rule: "status-undeclared", kind: "undeclared" })];
    }
    const json = operation.successes.find(
      (one) => one.format === "json" && [listed, "2XX"].includes(one.status),
    );
    const definition = cached(definitions, operation, () => definitionOf(model, operation));
    const problem = json && problemWith(received, definition);
    const { accepted = !problem } = received;
    // Go servers send null for an empty list or page. Where the SDK takes that, it gives an empty one.
    const isAbsent = body === undefined || (body === null && accepted);
    const changes = json && !isAbsent ? bodyChanges(body, shapes.of(json.schema), options) : [];

    if (!accepted) {
      const field = problem && (problem.field ?? operation.pagination?.items);
      if (body === undefined) changes.push({ rule: "body-missing", kind: "empty" });
      else if (field && !field.includes(".") && (record(body)[field] ?? null) === null)
        changes.unshift({ rule: "field-missing", kind: "missing", step: `.${field}` });
      else if (!changes.some(isHarmful)) changes.unshift({ rule: "error-in-success", kind: "refused" });
    }
    return distinct(
      changes.map((change) =>
        differenceOf(operation, { part: "response", field: change.step ?? "" }, change),
      ),
    );
  };
}

/** What the runtime would refuse a response for. Hooks get the body parsed, so its bytes are made again. */
function problemWith({ status, body }: Received, definition: Definition): ReturnType<typeof responseProblem> {
  const isText = typeof body === "string";
  const bytes = new TextEncoder().encode(isText ? body : JSON.stringify(body));
  const headers = new Headers({ "content-type": isText ? "text/plain" : "application/json" });
  return responseProblem(definition, { status, headers, bytes });
}

/** Findings end up in CI logs, so a name or an enum value from a response is quoted only if it looks like one. */
function quotable(value: unknown, { profile }: Model): string | undefined {
  const word = String(value);
  const token = process.env[`${profile.envPrefix}_TOKEN`]?.trim().replace(/^bearer\s+/i, "") ?? "";
  const echoesToken = token.length >= 8 && word.includes(token);
  return /^[@$]?[\p{L}\p{N}_.:-]{0,80}$/u.test(word) && !echoesToken ? word : undefined;
}
