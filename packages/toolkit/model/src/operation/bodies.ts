import { isDeepStrictEqual } from "node:util";
import { essenceOf } from "../http.ts";
import { defined } from "../json.ts";
import { groupBy } from "../maps.ts";
import { flatten } from "../schema/flatten.ts";
import { merge } from "../schema/merge.ts";
import type { Body, BodyChoice, Input, Operation } from "../types/model.ts";
import type { NamedSchemas } from "../types/schema.ts";
import type { Offer } from "./body.ts";

type Layout = { inputs: Input[]; body?: Body };

const isInBody = (input: Input): boolean => input.in === "body";

/** Adds an operation's other media types to its first, where `layoutOf` gives the inputs for one. */
export function withOtherBodies(
  model: NamedSchemas,
  offers: Offer[],
  layoutOf: (offer: Offer | undefined) => Layout,
): Layout & Pick<Operation, "bodies"> {
  const first = layoutOf(offers[0]);
  const parameters = first.inputs.filter((input) => !isInBody(input));
  const keysOf = (inputs: Input[]): string[] =>
    inputs.filter((input) => !isInBody(input)).map(({ name }) => name);
  const bodies = offers.flatMap((offer, index): BodyChoice[] => {
    const { inputs, body } = index === 0 ? first : layoutOf(offer);
    if (!body || !isDeepStrictEqual(keysOf(inputs), keysOf(parameters))) return [];
    const stated = flatten(model, offer.content.schema ?? {});
    const restates = ({ content }: Offer): boolean =>
      isDeepStrictEqual(flatten(model, content.schema ?? {}), stated);
    const onRequest = offers.slice(0, index).some(restates) || undefined;
    // Swagger 2.0 gives its one schema to all that an API consumes, and plain text can't be an object.
    if (onRequest && essenceOf(body.mediaType) === "text/plain") return [];
    return [defined({ ...body, inputs: inputs.filter(isInBody), onRequest })];
  });
  if (bodies.length < 2) return first;

  const usual = bodies.filter(({ onRequest }) => !onRequest);
  const byName = groupBy(
    usual.flatMap(({ inputs }) => inputs),
    ({ name }) => name,
  );
  const merged = [...byName.values()].map((namesakes): Input => {
    const isInAll = namesakes.length === usual.length;
    return defined({
      ...namesakes[0],
      required: isInAll && namesakes.every(({ required }) => required),
      requiredWithBody: (isInAll && namesakes.every(({ requiredWithBody }) => requiredWithBody)) || undefined,
      schema: merge(
        model,
        "anyOf",
        namesakes.map(({ schema }) => schema),
      ),
    });
  });
  return { inputs: [...parameters, ...merged], body: first.body, bodies };
}

/** The operation as it is with each of its bodies alone, in order of preference. With one or none, only itself. */
export function withEachBody(operation: Operation): Operation[] {
  const { bodies, ...rest } = operation;
  if (!bodies) return [operation];
  const parameters = operation.inputs.filter((input) => !isInBody(input));
  return bodies.map(({ inputs, onRequest, ...body }) => ({
    ...rest,
    body,
    inputs: [...parameters, ...inputs],
  }));
}
