import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { run as runCommand } from "../src/cli/run.ts";
import { emitFiles } from "../src/emit/emitter.ts";
import { typeNamesOf } from "../src/emit/type-names.ts";
import { EMITTERS } from "../src/emitters.ts";
import { FOLDER } from "../src/layout.ts";

/** Runs the command in this process. */
export async function run(args) {
  const printed = { stdout: "", stderr: "" };
  const stream = (name) => ({ write: (text) => (printed[name] += text) });
  const status = await runCommand(args, { stdout: stream("stdout"), stderr: stream("stderr") });
  return { status, ...printed };
}

/** A model's files, with no disk. */
export async function emitted(model, previous?) {
  const names = typeNamesOf(model, previous);
  return (await emitFiles(EMITTERS, { model, documents: [], layout: FOLDER, names, openEnums: true })).files;
}

/** An empty folder inside the package, from which `@codesec/runtime` resolves. */
export function scratchFolder() {
  const parent = join(import.meta.dirname, "../.tmp");
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "project-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeJson(folder, name, value) {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

export function contentsOf(folder) {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

export const json = (schema) => ({ content: { "application/json": { schema } } });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

export function documentWith(paths, schemas = {}) {
  return { openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths, components: { schemas } };
}

export function operation(operationId, { response = {}, ...rest } = {}) {
  return { operationId, responses: { 200: { description: "Done.", ...json(response) } }, ...rest };
}
