import { createRequire } from "node:module";

export const spec = createRequire(import.meta.url)("@codesec/types/openapi.json");

export const resolved = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], spec)
    : node;

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    id: operation.operationId,
    path,
    method: method.toUpperCase(),
    example: operation.requestBody?.content["application/json"].example,
  })),
);

/** Sends one operation. A path parameter that is not given takes the spec's example. */
export function send(target, id, body = undefined, { path = {}, query, headers, raw, signal } = {}) {
  const operation = operations.find((each) => each.id === id);
  const exampleOf = (name) => operation.parameters.map(resolved).find((each) => each.name === name).example;
  const filled = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
    encodeURIComponent(path[name] ?? exampleOf(name)),
  );
  const required = (operation.parameters ?? [])
    .map(resolved)
    .filter((each) => each.in === "query" && each.required);
  query ??= required.length > 0 && required.map(({ name, example }) => [name, example]);
  const search = query ? `?${new URLSearchParams(query)}` : "";
  return (target.fetch ?? fetch)(`${target.baseUrl ?? target.url}${filled}${search}`, {
    method: operation.method,
    headers: {
      authorization: "Bearer sandbox-token",
      ...(operation.requestBody && { "content-type": "application/json" }),
      ...headers,
    },
    body: operation.requestBody ? (raw ?? JSON.stringify(body ?? {})) : undefined,
    redirect: "manual",
    signal,
  });
}

export async function attempt(...args) {
  const response = await send(...args);
  return { status: response.status, ...(await response.json()) };
}

export async function call(...args) {
  const response = await send(...args);
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return response.json();
}

/** Every item of a paged operation. */
export async function allItems(target, id, body = {}, options = {}) {
  const operation = operations.find((each) => each.id === id);
  const { cursor, items } = operation["x-pagination"];
  const all = [];
  let from = {};
  do {
    const page = await call(
      target,
      id,
      { ...body, ...from },
      { ...options, query: !operation.requestBody && from },
    );
    all.push(...page[items]);
    from = { [cursor]: page[cursor] };
  } while (from[cursor]);
  return all;
}

export const names = (items) => items.map((item) => item.name);
