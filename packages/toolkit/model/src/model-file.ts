import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "./decode.ts";
import { ModelError, messageOf, type Problem, refuse } from "./error.ts";
import { isRecord, list, record } from "./json.ts";
import type { Model } from "./types/model.ts";

const NAME_A_FOLDER = "Name a folder that codesec-generate wrote.";
const AGAIN = "Generate it again with codesec-generate.";

type Keys = Record<"string" | "object" | "list", string[]>;

/** The keys that hold each kind of value. A file is generated, so this finds damage, not every edit. */
const MODEL: Keys = {
  string: [],
  object: ["info", "profile", "schemas", "securitySchemes"],
  list: ["operations", "skipped", "webhooks", "tags", "servers"],
};
const ROUTE: Keys = {
  string: ["method", "path", "maturity"],
  object: ["replies"],
  list: ["parameters", "servers", "tags"],
};
const OPERATION: Keys = {
  string: [...ROUTE.string, "name", "group", "command"],
  object: ROUTE.object,
  list: [...ROUTE.list, "inputs", "successes"],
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
    refuse(file, isMissing ? `no such file. ${NAME_A_FOLDER}` : messageOf(error));
  }
  let json: unknown;
  try {
    json = JSON.parse(decode(bytes));
  } catch (error) {
    refuse(file, `is not valid JSON (${messageOf(error).split("\n")[0]}). ${AGAIN}`);
  }
  return checkModel(json, file);
}

/** Gives parsed JSON the model's type, if it is a model of a version that this package reads. */
export function checkModel(json: unknown, file: string = "model.json"): Model {
  const { version, operations, skipped } = record(json);
  if (version !== 1 && typeof version === "number" && operations)
    refuse(
      file,
      `is a model of version ${version}, and only version 1 is read. Upgrade the @codesec packages.`,
    );
  if (version !== 1) refuse(file, `is not a model. ${NAME_A_FOLDER}`);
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

function damagedKeys(node: unknown, keys: Keys): string[] {
  const fields = record(node);
  return [
    ...keys.string.filter((key) => typeof fields[key] !== "string"),
    ...keys.object.filter((key) => !isRecord(fields[key])),
    ...keys.list.filter((key) => !Array.isArray(fields[key])),
  ].map((key) => `/${key}`);
}
