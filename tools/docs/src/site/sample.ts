import { importPath, type Operation, sampleCall } from "@codesec/generate";
import { type CodeSample, requestSamples, type Target } from "../browser/request-samples.ts";
import type { Api } from "../repository.ts";

export function targetOf({ id, maturity, method, path }: Operation): Target {
  return { name: id, importPath: importPath(maturity), method, path };
}

/** The samples of an operation with the spec's example. */
export function codeSamples({ document }: Api, operation: Operation): CodeSample[] {
  const examples = (place: string): Record<string, unknown> =>
    Object.fromEntries(
      operation.fields
        .filter((field) => field.place === place && field.example !== undefined)
        .map((field) => [field.name, field.example]),
    );
  const body = JSON.stringify(examples("body"), undefined, 2).replaceAll("\n", "\n  ");
  const request = {
    target: targetOf(operation),
    path: examples("path"),
    query: examples("query"),
    headers: {},
    body: operation.hasBody ? body : undefined,
    input: { ...examples("body"), ...examples("query"), ...examples("path") },
  };
  return requestSamples(request, sampleCall(document, operation));
}
