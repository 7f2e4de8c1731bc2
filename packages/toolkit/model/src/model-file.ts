import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "./decode.ts";
import { ModelError, messageOf, type Problem } from "./error.ts";
import { isRecord, list, record } from "./json.ts";
import type { Model } from "./types/model.ts";

const AGAIN = "Generate it again with codesec-generate.";

/** What each key holds, of the model and of each operation. A file is generated, so this finds damage, not every edit. */
const MODEL = {
  info: "object",
  profile: "object",
  schemas: "object",
  securitySchemes: "object",
  operations: "list",
  skipped: "list",
  webhooks: "list",
  tags: "list",
  servers: "list",
};
const ROUTE = {
  method: "string",
  path: "string",
  maturity: "string",
  parameters: "list",
  servers: "list",
  tags: "list",
  replies: "object",
};
const OPERATION = {
  ...ROUTE,
  name: "string",
  group: "string",
  command: "string",
  inputs: "list",
  successes: "list",
};

/** Reads a `model.json`, given as the file or as its folder. Throws a `ModelError`. */
export function readModel(location: string): Model {
  let file = location;
  let bytes: Uint8Array;
  try {
    // After a plain stat of a pipe, Node 20 stops following links, and a later import can fail.
    if (statSync(location, { bigint: true }).isDirectory()) file = join(location, "model.json");
    bytes = readFileSync(file);
  } catch (error) {
    const isMissing = record(error).code === "ENOENT";
    throw new ModelError([
      {
        file,
        message: isMissing ? "no such file. Name a folder that codesec-generate wrote." : messageOf(error),
      },
    ]);
  }
  return parseModel(decode(bytes), file);
}

export function parseModel(text: string, file: string = "model.json"): Model {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ModelError([
      { file, message: `is not valid JSON (${messageOf(error).split("\n")[0]}). ${AGAIN}` },
    ]);
  }
  return checkModel(json, file);
}

/** Gives parsed JSON the model's type, if it is a model of a version that this package reads. */
export function checkModel(json: unknown, file: string = "model.json"): Model {
  const { version, operations, skipped } = record(json);
  if (version !== 1) {
    const message =
      typeof version === "number" && operations
        ? `is a model of version ${version}, and only version 1 is read. Upgrade the @codesec packages.`
        : "is not a model. Name a folder that codesec-generate wrote.";
    throw new ModelError([{ file, message }]);
  }
  const pointers = [
    ...damagedKeys(json, MODEL),
    ...list(operations).flatMap((operation, index) => {
      // Any other effect would be taken for one or the other, and a write might be sent twice.
      const effect = /^(read|write)$/.test(String(record(operation).effect)) ? [] : ["/effect"];
      return [...damagedKeys(operation, OPERATION), ...effect].map((key) => `/operations/${index}${key}`);
    }),
    ...list(skipped).flatMap((route, index) =>
      damagedKeys(route, ROUTE).map((key) => `/skipped/${index}${key}`),
    ),
  ];
  if (pointers.length === 0) return json as Model;
  throw new ModelError(
    pointers.slice(0, 5).map((pointer): Problem => ({ file, pointer, message: `is damaged. ${AGAIN}` })),
  );
}

function damagedKeys(node: unknown, kinds: Record<string, string>): string[] {
  const kindOf = (value: unknown): string =>
    Array.isArray(value) ? "list" : isRecord(value) ? "object" : value === null ? "null" : typeof value;
  return Object.keys(kinds)
    .filter((key) => kindOf(record(node)[key]) !== kinds[key])
    .map((key) => `/${key}`);
}
