import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { call, operations, resolved, send, spec, walk } from "./call.ts";

const require = createRequire(import.meta.url);
const ajv = addFormats(new Ajv2020({ strict: false }));
const sandbox = createSandbox();
beforeEach(() => sandbox.reset());

function branches(schema) {
  const node = resolved(schema);
  return [node, ...(node.allOf ?? []).flatMap(branches)];
}

function unknownFields(value, schemas, path) {
  if (typeof value !== "object" || value === null) return [];
  const nodes = schemas.flatMap(branches);
  if (Array.isArray(value)) {
    const items = nodes.flatMap((node) => node.items ?? []);
    return value.flatMap((item) => unknownFields(item, items, `${path}[]`));
  }
  return Object.entries(value).flatMap(([name, child]) => {
    const declared = nodes.flatMap((node) => node.properties?.[name] ?? []);
    if (declared.length > 0) return unknownFields(child, declared, `${path}.${name}`);
    return nodes.some((node) => node.additionalProperties) ? [] : [`${path}.${name}`];
  });
}

/** Prism lets an unknown reply field pass and only warns of an unknown status, so this looks for both. */
async function departures(operation, response) {
  const declared = resolved(operation.responses[response.status]);
  if (!declared) return [`status ${response.status}`];
  const { schema } = declared.content["application/json"];
  const body = await response.json();
  schema.components ??= { schemas: spec.components.schemas };
  const invalid = ajv.validate(schema, body) ? [] : [ajv.errorsText()];
  return [...invalid, ...unknownFields(body, [schema], "reply")];
}

const byId = (id) => operations.find((operation) => operation.id === id);

describe("through Prism's validating proxy", () => {
  const proxy = {};

  beforeAll(async () => {
    const server = await sandbox.listen();
    const document = require.resolve("@codesec/types/openapi.json");
    const command = [
      require.resolve("@stoplight/prism-cli"),
      "proxy",
      document,
      server.url,
      "--errors",
      "-p",
      "0",
    ];
    const prism = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
    proxy.url = await new Promise((resolve, reject) => {
      let output = "";
      prism.stdout.on("data", (chunk) => {
        output += chunk;
        const url = /listening on (http:\/\/[\d.:]+)\s/.exec(output)?.[1];
        if (url) resolve(url);
      });
      prism.on("exit", () => reject(new Error(`Prism stopped: ${output}`)));
    });
    return () => {
      prism.kill();
      return server.close();
    };
  });

  test.each(operations)("$id answers the spec's example with no violation", async (operation) => {
    const response = await send(proxy, operation.id, operation.example);
    expect(response.headers.get("sl-violations")).toBeNull();
    expect(response.ok).toBe(true);
    expect(sandbox.requests.map((request) => request.operationId)).toEqual([operation.id]);
    expect(await departures(operation, response)).toEqual([]);
  });

  test("Prism does report a reply that breaks the spec", async () => {
    sandbox.inject("getProject", { body: { project: { id: 42, name: 7 } } });
    const response = await send(proxy, "getProject");
    expect(response.status).toBe(500);
    expect(await response.text()).toContain("must be string");
  });
});

test("a reply field or a status that the spec lacks is caught", async () => {
  sandbox.inject("listProjects", { body: { projects: [{ id: 1, name: "a", colour: "red" }] }, times: 1 });
  sandbox.inject("listProjects", { status: 418 });
  const check = async () => departures(byId("listProjects"), await send(sandbox, "listProjects"));
  expect(await check()).toEqual(["reply.projects[].colour"]);
  expect(await check()).toEqual(["status 418"]);
});

test.each(operations)("$id's refusals are in the spec", async (operation) => {
  const refusals = [[401, { headers: { authorization: "" } }]];
  if (operation.path.includes("{deploymentId}")) refusals.push([404, { path: { deploymentId: "2" } }]);
  if (operation.requestBody) refusals.push([400, { raw: "[]" }], [413, { raw: " ".repeat(2 ** 20 + 1) }]);
  for (const [status, options] of refusals) {
    const response = await send(sandbox, operation.id, operation.example, options);
    expect(response.status).toBe(status);
    expect(await departures(operation, response)).toEqual([]);
  }
});

test("every kind of project, and a failed bulk edit, are described within the spec", async () => {
  for (const { id } of await walk(sandbox, "listProjects")) {
    for (const name of ["getProject", "syncProject", "listLockfiles"]) {
      const response = await send(
        sandbox,
        name,
        {},
        { path: { projectId: id, repoId: id, repositoryId: id } },
      );
      expect(response.ok).toBe(true);
      expect(await departures(byId(name), response)).toEqual([]);
    }
  }
  const edit = await send(sandbox, "bulkEditProjects", { change: { aiScans: { fullScan: true } } });
  expect((await edit.clone().json()).errors).toHaveLength(2);
  expect(await departures(byId("bulkEditProjects"), edit)).toEqual([]);
});

test.each(operations)("$id fills each list that the spec's example reply fills", async (operation) => {
  const { example } = (operation.responses[200] ?? operation.responses[202]).content["application/json"];
  const filled = (body) =>
    Object.keys(example).filter((key) => Array.isArray(body[key]) && body[key].length > 0);
  expect(filled(await call(sandbox, operation.id, operation.example))).toEqual(filled(example));
});
