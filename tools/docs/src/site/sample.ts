import { sampleCall } from "@codesec/generate/emitters";
import type { Operation } from "@codesec/model";
import { ENTRIES } from "@codesec/regenerate/layout";
import { type CodeSample, requestSamples, type Target } from "../browser/request-samples.ts";
import { shellSample } from "../manual/commands-page.ts";
import type { Api } from "../repository.ts";

export function targetOf({ name, maturity, method, path }: Operation): Target {
  return { name, importPath: ENTRIES[maturity], method, path };
}

/** The samples of an operation with the spec's example. */
export function codeSamples(api: Api, operation: Operation): CodeSample[] {
  const examples = (place: string): Record<string, unknown> =>
    Object.fromEntries(
      operation.inputs
        .filter((input) => input.in === place && input.example !== undefined)
        .map((input) => [input.name, input.example]),
    );
  // As it goes on the wire, with the path ids that the input gives only once.
  const sent = operation.body && operation.requestBody?.content[operation.body.mediaType]?.example;
  const body = JSON.stringify(sent ?? {}, undefined, 2).replaceAll("\n", "\n  ");
  const request = {
    target: targetOf(operation),
    path: examples("path"),
    query: examples("query"),
    headers: {},
    body: operation.body ? body : undefined,
    input: { ...examples("body"), ...examples("query"), ...examples("path") },
  };
  return requestSamples(request, {
    statements: sampleCall(api, operation),
    command: shellSample(api, operation),
  });
}
