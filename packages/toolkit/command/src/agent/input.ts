import type { Input, Model, Operation } from "@codesec/model";
import { inputProblems } from "../calls/check-input.ts";

/** Even where a document lists them, these could send a call elsewhere, as someone else, or as another method. */
const ROUTING_HEADER =
  /^(host|cookie|forwarded|proxy-.*|x-forwarded-.*|x-(original|rewrite)-url|x-(http-)?method(-override)?)$/i;

/** Why an agent may not give this input, if it may not. */
function objectionTo(model: Model, { pagination, effect }: Operation, input: Input): string | undefined {
  const isCursor = input.paging === "cursor" && (pagination?.style ?? "cursor") === "cursor";
  if (isCursor && effect === "read") return "To go on with a list, give its next as cursor, beside input.";
  const isSecret = Object.values(model.securitySchemes).some(
    (scheme) => scheme.in === input.in && scheme.name?.toLowerCase() === input.wireName.toLowerCase(),
  );
  if (isSecret || (input.in === "header" && ROUTING_HEADER.test(input.wireName))) {
    return "Only whoever starts this server says where calls go, and as whom.";
  }
  return undefined;
}

/** The operation with only the inputs that an agent may give. */
export function asOffered(model: Model, operation: Operation): Operation {
  return { ...operation, inputs: operation.inputs.filter((input) => !objectionTo(model, operation, input)) };
}

/** Refuses an input that is not an agent's to give, or that is wrong. */
export function checkInput(model: Model, operation: Operation, given: Record<string, unknown>): void {
  const objections = operation.inputs.flatMap((input) => {
    const objection = Object.hasOwn(given, input.name) && objectionTo(model, operation, input);
    return objection ? [`${input.name} cannot be given. ${objection}`] : [];
  });
  const problems = [...objections, ...inputProblems(model, asOffered(model, operation), given)];
  if (problems.length === 0) return;
  throw new Error(
    `${operation.name}: ${problems.slice(0, 5).join(" ")} Nothing was sent. describe_operation gives the schema.`,
  );
}
