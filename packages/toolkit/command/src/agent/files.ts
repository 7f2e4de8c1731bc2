// An agent gives a file's content, as text or as base64. No path is ever read.
import type { Model, Operation, Schema } from "@codesec/model";
import { fileTypeOf } from "../calls/file-type.ts";
import { type Fields, isRecord, valueAt, withValue } from "../calls/values.ts";
import { type Flag, flagsOf } from "../reference/flags.ts";

const FILE: Schema = {
  description: "Text, or { base64 } for exact bytes.",
  type: ["string", "object"],
  properties: { base64: { type: "string" }, filename: { type: "string" }, contentType: { type: "string" } },
  required: ["base64"],
};

function fileInputsOf(model: Model, operation: Operation): Flag[] {
  return flagsOf(model, operation).filter(({ readsFile }) => readsFile);
}

/** The operation, with each file's schema saying how an agent gives one. */
export function withFileSchemas(model: Model, operation: Operation): Operation {
  const files = new Map(fileInputsOf(model, operation).map(({ path, schema }) => [path.join("."), schema]));
  const inputs = operation.inputs.map((input) => {
    const schema = files.get(input.name);
    return schema ? { ...input, schema: schema.items ? { ...schema, items: FILE } : FILE } : input;
  });
  return { ...operation, inputs };
}

function fileOf(given: unknown, flag: Flag): unknown {
  const name = flag.path.join(".");
  if (Array.isArray(given)) return given.map((item) => fileOf(item, flag));
  if (!isRecord(given)) return given;
  const { base64, filename = name, contentType = fileTypeOf(flag, String(filename)) } = given;
  const text = typeof base64 === "string" ? base64.replace(/\s/g, "") : "?";
  const bytes = Buffer.from(text, "base64");
  // Node skips what it can't read, which would send other bytes.
  if (bytes.toString("base64").replace(/=+$/, "") !== text.replace(/=+$/, "")) {
    throw new Error(`${name}.base64 is not base64. Nothing was sent.`);
  }
  return new File([bytes], String(filename), { type: String(contentType) });
}

/** The input, with each `{ base64 }` that stands for a file made into one. */
export function withFiles(model: Model, operation: Operation, input: Fields): Fields {
  return fileInputsOf(model, operation).reduce((all, flag) => {
    const { path } = flag;
    const given = valueAt(all, path);
    return given === undefined ? all : (withValue(all, path, fileOf(given, flag)) as Fields);
  }, input);
}
