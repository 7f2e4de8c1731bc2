import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { run as runProgram } from "@codesec/compare/command";
import { buildModel } from "@codesec/model/load";
import spec from "@codesec/types/openapi.json" with { type: "json" };
import { onTestFinished } from "vitest";
import { program } from "../src/program.ts";

export const run = (args) => runProgram(args, program);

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

export const ref = (name, rest) => ({ $ref: `#/components/schemas/${name}`, ...rest });
export const json = (schema) => ({ content: { "application/json": { schema } } });

export function api(operation = {}, { path = "/things", item, schemas, ...root } = {}) {
  const post = { operationId: "makeThing", responses: { 200: json(object({})) }, ...operation };
  return { openapi: "3.1.0", paths: { [path]: { post, ...item } }, components: { schemas }, ...root };
}

/** A copy of the bundled spec, changed by `edit`. */
export function ourSpec(edit = () => {}) {
  const copy = structuredClone(spec);
  const operations = Object.values(copy.paths).flatMap(Object.values);
  edit({
    ...copy,
    schemas: copy.components.schemas,
    operation: (id) => operations.find((it) => it.operationId === id),
  });
  return copy;
}

/** A generated SDK's folder, as far as drift reads it. */
export const generated = (document, options) => folder({ "model.json": buildModel(document, options).model });

export const bodyOf = (holder) => holder.content["application/json"].schema;

export async function report(...args) {
  const { status, stdout, stderr } = await run([...args, "--format", "json"]);
  if (stdout === "") return { status, stderr };
  const parsed = JSON.parse(stdout);
  return { status, stderr, ...parsed, lines: parsed.findings.map((it) => `${it.severity} ${it.message}`) };
}

export const diff = (base, revision, ...args) => report("diff", file(base), file(revision), ...args);
