import { exampleCommand } from "@codesec/command/reference";
import {
  exampleInput,
  flatTypeOf,
  flatten,
  type Input,
  type Model,
  type Operation,
  type Parameter,
  typeOf,
} from "@codesec/model";
import type { TargetInput } from "./browser/parameter-text.ts";
import { type CodeSample, requestSamples, type Target } from "./browser/request-samples.ts";
import type { SiteOptions } from "./options.ts";

export function targetOf({ model, sdk, command }: SiteOptions, operation: Operation): Target {
  const { name, maturity, method, path, inputs, body, onlyScheme, credentials } = operation;
  const { envPrefix = "API", baseUrl, security = [[{ scheme: "", type: "bearer" }]] } = model.profile;
  const required = onlyScheme && model.securitySchemes[onlyScheme];
  return {
    name,
    method,
    path,
    inputs: inputs.map((input) => targetInput(model, input)),
    body: body && {
      mediaType: body.mediaType,
      isWhole: body.layout === "whole",
      isOpen: body.open ?? false,
      repeats: body.repeats ?? [],
    },
    sdk: { main: sdk.entries.stable, entry: sdk.entries[maturity], createClient: sdk.createClient },
    command,
    envPrefix,
    baseUrl: operation.server ?? baseUrl,
    credentials: (credentials ?? security)[0] ?? [],
    tokenAdvice: required ? Object.values(required.advice ?? {})[0] : undefined,
  };
}

function targetInput(model: Model, input: Input): TargetInput {
  const { name, wireName, in: place, style, explode, allowReserved, mediaType } = input;
  if (place === "body") return { name, wireName, in: place };
  const schema = flatten(model, input.schema);
  const types = { type: typeOf(schema), itemType: flatTypeOf(model, schema.items ?? {}) };
  return { name, wireName, in: place, ...types, style, explode, allowReserved, mediaType };
}

/** The document's example, or one that is made up if a call needs it. */
export function exampleParameter(model: Model, operation: Operation, parameter: Parameter): unknown {
  const input = operation.inputs.find((each) => each.in === parameter.in && each.wireName === parameter.name);
  return parameter.example ?? (input && exampleInput(model, operation)[input.name]);
}

/** The example's body as it goes on the wire, with the path's ids where it repeats them. */
export function exampleBody(model: Model, operation: Operation): unknown {
  const { body, requestBody, inputs } = operation;
  const stated = body && requestBody?.content[body.mediaType]?.example;
  if (!body || stated !== undefined) return stated;
  const input = exampleInput(model, operation);
  const fields = inputs.filter((each) => each.in === "body" || body.repeats?.includes(each.wireName));
  return body.layout === "whole"
    ? input[fields[0]?.name ?? ""]
    : Object.fromEntries(fields.map(({ name, wireName }) => [wireName, input[name]]));
}

/** The samples of an operation with its example. */
export function codeSamples(options: SiteOptions, operation: Operation): CodeSample[] {
  const { model, sdk, command } = options;
  const examples = (place: Parameter["in"]): Record<string, unknown> =>
    Object.fromEntries(
      operation.parameters
        .filter((parameter) => parameter.in === place)
        .map((parameter) => [parameter.name, exampleParameter(model, operation, parameter)])
        .filter(([, value]) => value !== undefined),
    );
  const isJson = operation.body?.format === "json";
  const request = {
    target: targetOf(options, operation),
    values: {
      path: examples("path"),
      query: examples("query"),
      header: examples("header"),
      cookie: examples("cookie"),
    },
    body: isJson
      ? JSON.stringify(exampleBody(model, operation) ?? {}, undefined, 2).replaceAll("\n", "\n  ")
      : undefined,
  };
  const samples = requestSamples(request, {
    statements: sdk.callOf(operation),
    command: exampleCommand(model, operation, command).join(" \\\n  "),
  });
  // curl's sample is written only with a JSON body or none.
  return operation.body && !isJson ? samples.filter(({ label }) => label !== "curl") : samples;
}
