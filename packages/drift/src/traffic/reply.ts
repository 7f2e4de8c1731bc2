import type { ErrorObject } from "ajv";
import { distinct, type Finding, finding, locationOf, type Severity } from "../finding.ts";
import { isRecord, list, record } from "../json.ts";
import { typeOfValue } from "../model/keywords.ts";
import { type Operation, replyFor, shapeFor } from "../model/operation.ts";
import { isFreeForm, type Shape } from "../model/shape.ts";
import { isList, type Place, validatorFor } from "./validator.ts";

type Problem = [severity: Severity, rule: string, steps: string, says: string];

export const succeeded = (status: number): boolean => status >= 200 && status < 300;

/** Statuses that say that the route is gone. A 404 may only mean that the record is. */
export const isGone = (status: number): boolean => [405, 410, 501].includes(status);

export function vanished(operation: Operation, status: number): Finding {
  return finding(operation, "breaking", "route-vanished", "route", `has vanished (status ${status})`);
}

/** How a successful reply departs from the spec. */
export function checkReply(operation: Operation, status: number, body: unknown): Finding[] {
  const reply = replyFor(operation, String(status));
  if (!reply)
    return [
      finding(operation, "breaking", "status-undeclared", `reply status ${status}`, "is not in the spec"),
    ];
  const shape = shapeFor(reply, "application/json");
  return distinct(
    (shape ? problemsOf(shape, body) : []).map(([severity, rule, steps, says]) =>
      finding(operation, severity, rule, locationOf("reply", steps), says),
    ),
  );
}

function problemsOf(shape: Shape, body: unknown): Problem[] {
  if (body === undefined)
    return shape.variants().every(isFreeForm) ? [] : [["breaking", "body-missing", "", "is empty"]];
  const validate = validatorFor(shape);
  validate(body);
  return [...envelopeProblems(shape, body), ...(validate.errors ?? []).flatMap(problemOf)];
}

/** The two ways in which an envelope can be lost without breaking a rule of the schema. */
function envelopeProblems(shape: Shape, body: unknown): Problem[] {
  const fields = shape.variants()[0]?.fields;
  if (!fields || !isRecord(body)) return [];
  // As in the client, a list was not just left out if items or an error came in its place.
  const unknown = Object.entries(body).filter(([name]) => !fields.has(name));
  const replaced =
    holdsItems(unknown.map(([, value]) => value)) ||
    unknown.some(([name, value]) => value && (name === "error" || (name === "code" && body.message)));
  return [...fields].flatMap(([name, { required, shape: inner }]): Problem[] => {
    const isObject = inner.variants().some(({ type }) => type === "object");
    const lost = isList(inner)
      ? replaced && body[name] == null
      : isObject && !inner.nullable && body[name] === null;
    return required && lost ? [["breaking", "field-missing", `.${name}`, "is missing"]] : [];
  });
}

function holdsItems(queue: unknown[]): boolean {
  for (const value of queue) for (const inner of Object.values(record(value))) queue.push(inner);
  return queue.some((value) => list(value).length > 0);
}

function problemOf({ keyword, params, data, parentSchema }: ErrorObject): Problem[] {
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
          `${steps}.${quotable(params.additionalProperty) ?? "(name withheld)"}`,
          "was added",
        ],
      ];
    case "enum": {
      // A value of the wrong type is no enum value, and is already reported as that.
      if (typeOfValue(data) !== types) return [];
      const value = quotable(data);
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
function quotable(value: unknown): string | undefined {
  const word = String(value);
  const token = process.env.CODESEC_TOKEN?.trim().replace(/^bearer\s+/i, "") ?? "";
  const echoesToken = token.length >= 8 && word.includes(token);
  return /^[@$]?[\p{L}\p{N}_.:-]{0,80}$/u.test(word) && !echoesToken ? word : undefined;
}
