// Files, documents and reports for tests. Those of @codesec/drift use them too.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildModel } from "@codesec/model/load";
import { onTestFinished } from "vitest";

/** Anything but text and bytes is written as JSON. */
function write(path, content) {
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

/** Writes files into a new folder. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "drift-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    write(join(root, name), content);
  }
  return root;
}

let loose: { folder: string; count: number } | undefined;

/** A test's loose files share a folder, since removing one costs more than a comparison. */
export function file(content, name = "openapi.yaml") {
  if (!loose) {
    loose = { folder: folder(), count: 0 };
    onTestFinished(() => {
      loose = undefined;
    });
  }
  return write(join(loose.folder, `${++loose.count}-${name}`), content);
}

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

/** Ways to get the JSON report of the command that `run` runs. */
export function reportsOf(run) {
  async function report(...args) {
    const { status, stdout, stderr } = await run([...args, "--format", "json"]);
    if (stdout === "") return { status, stderr };
    const parsed = JSON.parse(stdout);
    return { status, stderr, ...parsed, lines: parsed.findings.map((it) => `${it.severity} ${it.message}`) };
  }

  return { report, diff: (base, revision, ...args) => report("diff", file(base), file(revision), ...args) };
}
