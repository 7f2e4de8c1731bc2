import { definitionOf, isJsonType, type Model } from "@codesec/model";
import { type Envelope, envelopeProblem } from "@codesec/runtime";
import type { ErrorObject } from "ajv";
import type { Callable } from "../api.ts";
import { distinct, type Finding, finding, locationOf, type Severity } from "../finding.ts";
import { isRecord } from "../json.ts";
import { typeOfValue } from "../view/keywords.ts";
import { contentFor, replyFor } from "../view/replies.ts";
import { isFreeForm } from "../view/shape.ts";
import { type Place, validatorFor } from "./validator.ts";

type Problem = [severity: Severity, rule: string, steps: string, says: string];

export const succeeded = (status: number): boolean => status >= 200 && status < 300;

/** Statuses that say that the route is gone. A 404 may only mean that the record is. */
export const isGone = (status: number): boolean => [405, 410, 501].includes(status);

export function vanished(operation: Callable, status: number): Finding {
  const says = `has vanished (status ${status})`;
  return finding(operation, { severity: "breaking", rule: "route-vanished", location: "route", says });
}

/** How a successful reply departs from the spec. */
export function checkReply(
  model: Model,
  operation: Callable,
  { status, body }: { status: number; body: unknown },
): Finding[] {
  const reply = replyFor(operation.route, String(status));
  if (!reply) {
    const location = `reply status ${status}`;
    return [
      finding(operation, {
        severity: "breaking",
        rule: "status-undeclared",
        location,
        says: "is not in the spec",
      }),
    ];
  }
  const [, content] =
    Object.entries(reply.content).find(([type]) => isJsonType(type)) ??
    contentFor(reply.content, "application/json") ??
    [];
  if (!content) return [];
  const shape = operation.shapes.of(content.schema);
  const problems: Problem[] = [];
  if (body !== undefined) {
    const validate = validatorFor(shape);
    validate(body);
    const errors = validate.errors ?? [];
    problems.push(
      ...envelopeProblems(model, operation, body),
      ...errors.flatMap((error) => problemOf(error, model)),
    );
  } else if (!shape.variants().every(isFreeForm)) problems.push(["breaking", "body-missing", "", "is empty"]);
  return distinct(
    problems.map(([severity, rule, steps, says]) =>
      finding(operation, { severity, rule, location: locationOf("reply", steps), says }),
    ),
  );
}

const envelopes = new WeakMap<Callable, Envelope | undefined>();

/** What the client refuses a reply for, though it may break no rule of the schema. */
function envelopeProblems(model: Model, operation: Callable, body: unknown): Problem[] {
  if (!envelopes.has(operation)) envelopes.set(operation, definitionOf(model, operation.route).reply);
  const envelope = envelopes.get(operation);
  const problem = envelope && isRecord(body) && envelopeProblem(body, envelope, model.profile.replyChecks);
  if (!problem) return [];
  const suspects = problem.field ? [problem.field] : [...(envelope.objects ?? []), ...(envelope.lists ?? [])];
  const absent = suspects.filter((name) => body[name] === undefined || body[name] === null);
  if (absent.length > 0) return absent.map((name) => ["breaking", "field-missing", `.${name}`, "is missing"]);
  // A field of the wrong type breaks the schema too, and is reported as that.
  return problem.field ? [] : [["breaking", "error-in-success", "", problem.says]];
}

function problemOf({ keyword, params, data, parentSchema }: ErrorObject, model: Model): Problem[] {
  const place: Place | undefined = parentSchema?.place;
  if (!place) return [];
  const { steps, types, closed } = place;
  switch (keyword) {
    case "type":
      return [["breaking", "type-changed", steps, `changed type from ${types} to ${typeOfValue(data)}`]];
    case "required":
      return [["breaking", "field-missing", `${steps}.${params.missingProperty}`, "is missing"]];
    case "additionalProperties":
      return [
        [
          "additive",
          "field-added",
          `${steps}.${quotable(params.additionalProperty, model) ?? "(name withheld)"}`,
          "was added",
        ],
      ];
    case "enum": {
      // A value of the wrong type is no enum value, and is already reported as that.
      if (typeOfValue(data) !== types) return [];
      const value = quotable(data, model);
      const says =
        value === undefined ? "gained a value (withheld)" : `gained the value ${JSON.stringify(data)}`;
      return [
        closed
          ? ["breaking", "enum-value-added", steps, says]
          : ["additive", "open-enum-value-added", steps, says],
      ];
    }
    default:
      return [];
  }
}

/** Findings end up in CI logs, so a name or an enum value from a reply is quoted only if it looks like one. */
function quotable(value: unknown, { profile }: Model): string | undefined {
  const word = String(value);
  const token = process.env[`${profile.envPrefix}_TOKEN`]?.trim().replace(/^bearer\s+/i, "") ?? "";
  const echoesToken = token.length >= 8 && word.includes(token);
  return /^[@$]?[\p{L}\p{N}_.:-]{0,80}$/u.test(word) && !echoesToken ? word : undefined;
}
