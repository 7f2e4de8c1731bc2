import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildContract, buildModel, loadModel } from "@codesec/model/load";

import { onTestFinished } from "vitest";
import { run as runProgram } from "../src/command/run.ts";
import { compareContracts, sideOf } from "../src/contracts.ts";
import { findingOf } from "../src/findings/finding.ts";

const loadApi = () => Promise.reject(new Error("give --api"));
export const run = (args) => runProgram(args, { name: "drift", version: "1.2.3", loadApi });

/** Writes files into a new folder. Anything but text and bytes is written as JSON. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "drift-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(root, name), isRaw ? content : JSON.stringify(content));
  }
  return root;
}

export const file = (content, name = "openapi.yaml") => join(folder({ [name]: content }), name);

export const string = { type: "string" };
export const integer = { type: "integer" };
export const object = (properties, rest) => ({ type: "object", properties, ...rest });
export const array = (items) => ({ type: "array", items });
export const ref = (name, rest) => ({ $ref: `#/components/schemas/${name}`, ...rest });
export const json = (schema) => ({ content: { "application/json": { schema } } });

export function api(operation = {}, { path = "/things", item, schemas, ...root } = {}) {
  const post = { operationId: "makeThing", responses: { 200: json(object({})) }, ...operation };
  return { openapi: "3.1.0", paths: { [path]: { post, ...item } }, components: { schemas }, ...root };
}

export const taking = (schema, root) => api({ requestBody: json(schema) }, root);
export const giving = (schema, root) => api({ responses: { 200: json(schema) } }, root);

/** A generated SDK's folder, as far as drift reads it. */
export const generated = (document, options) => folder({ "model.json": buildModel(document, options).model });

export async function generatedWith(document, actions) {
  const overlays = [file({ overlay: "1.0.0", actions }, "overlay.json")];
  return folder({ "model.json": (await loadModel([file(document)], { overlays })).model });
}

export async function report(...args) {
  const { status, stdout, stderr } = await run([...args, "--format", "json"]);
  if (stdout === "") return { status, stderr };
  const parsed = JSON.parse(stdout);
  return { status, stderr, ...parsed, lines: parsed.findings.map((it) => `${it.severity} ${it.message}`) };
}

export const diff = (base, revision, ...args) => report("diff", file(base), file(revision), ...args);

/** The differences between two documents, with no file in between. */
export function differences(base, revision) {
  const view = (document) => sideOf(buildContract(JSON.parse(JSON.stringify(document))), "inline");
  return compareContracts(view(base), view(revision));
}

export const compare = (base, revision) => differences(base, revision).map(findingOf);
