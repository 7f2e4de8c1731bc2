import { serve } from "../../../toolkit/compare/test/server.ts";
import { ourSpec } from "./documents.ts";

const spec = ourSpec();
const routes = Object.entries(spec.paths).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => ({
    ...operation,
    pattern: new RegExp(`^${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "[^/]+")}$`),
  })),
);

function hasSource(written) {
  const parameter = spec.components.parameters[written.$ref?.split("/").pop()] ?? written;
  return parameter.in !== "path" || parameter["x-id-from"] || parameter.example;
}

export const operationCount = routes.length;
/** The reads that a probe can find every id for. */
export const reads = routes
  .filter((route) => route["x-effect"] === "read" && (route.parameters ?? []).every(hasSource))
  .map((route) => route.operationId);

/** Answers with the spec's examples. Each of `edits`, by operation id or `all`, may change its response. */
export async function platform(edits = {}) {
  const calls = [];
  const server = await serve((request) => {
    const { operationId, responses } = routes.find(({ pattern }) =>
      pattern.test(`${request.method} ${request.url.split("?")[0]}`),
    );
    calls.push({ operationId, ...request });
    const [status, { content }] = Object.entries(responses)[0];
    const response = { status: Number(status), body: structuredClone(content["application/json"].example) };
    (edits[operationId] ?? edits.all)?.(response, request);
    return response.cut ? undefined : { ...response, headers: { "retry-after": "0" } };
  });
  return { url: server.url, calls };
}

export const answer = (changes) => (response) => Object.assign(response, changes);
export const project = (changes) => (response) => Object.assign(response.body.projects[0], changes);
