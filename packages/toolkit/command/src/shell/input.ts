import { basename } from "node:path";
import {
  allowsNull,
  branchesOf,
  flatten,
  isId,
  knownValues,
  type Model,
  type Schema,
  typeOf,
} from "@codesec/model";
import { parseJson } from "@codesec/runtime";
import type { Fields } from "../calls/values.ts";
import { isRecord } from "../calls/values.ts";
import type { Context } from "../context.ts";
import type { SendFlags } from "../own-flags.ts";
import type { Flag } from "../reference/flags.ts";
import { fileLabel, readBytes, readText } from "./read-file.ts";

const LARGEST_UPLOAD_MIB = 1024;
const LIST_OF_TEXT = /^\[\s*(".*"\s*)?\]$/s;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

/** JSON in which an integer past 2^53 keeps its digits. */
function jsonIn(text: string, label: string): unknown {
  try {
    return parseJson(text);
  } catch (cause) {
    throw new Error(`${label} is not JSON: ${(cause as Error).message}`, { cause });
  }
}

export async function readInput(context: Context, file: string, flags: SendFlags): Promise<unknown> {
  // The parser's error would quote the token.
  if (file === flags["token-file"])
    throw new Error(`--input and --token-file can't both read ${fileLabel(file)}.`);
  const text = await readText(context, file);
  if (text.trim() === "") throw new Error(`${fileLabel(file)} is empty.`);
  return jsonIn(text, fileLabel(file));
}

/** The types that a value may have. None means any. */
function typesOf(model: Model, flat: Schema): string[] {
  const stated = typeOf(flat) ?? flat.type ?? knownValues(flat)?.map((value) => typeof value);
  const inBranches = (): string[] =>
    (branchesOf(flat) ?? []).flatMap((branch) => typeOf(flatten(model, branch)) ?? []);
  return stated ? [stated].flat() : inBranches();
}

/** The schema decides what text means, so a tag `007` stays text. */
function parseValue(model: Model, text: string, [label, flat]: [label: string, flat: Schema]): unknown {
  const types = typesOf(model, flat);
  const takes = (...wanted: string[]): boolean =>
    !types.length || wanted.some((type) => types.includes(type));
  const isText = types.includes("string");
  if (takes("boolean") && (text === "true" || text === "false")) return text === "true";
  if (types.includes("boolean") && !isText && text === "") return true;
  if (takes("number", "integer") && NUMBER.test(text) && !(isText && isId(flat))) {
    const number = jsonIn(text, label);
    const isFraction = typeof number === "number" && !Number.isInteger(number);
    // Where text will do, `1.10` may be a version and `12e3` a hash.
    const isRespelt = takes("string") && `${number}` !== text;
    if (!isRespelt && (!isFraction || takes("number"))) return number;
  }
  if (takes("object", "array") && /^\s*[[{]/.test(text)) return jsonIn(text, label);
  if (text === "null" && allowsNull(flat) && !isText) return null;
  if (takes("string")) return text;
  const wanted = types.map((type) =>
    type === "boolean" ? "true or false" : type.replace(/object|array/, "JSON $&"),
  );
  throw new Error(`${label} must be ${wanted.join(" or ")}, not ${JSON.stringify(text)}.`);
}

async function flagValue(
  context: Context,
  model: Model,
  [flag, given]: [Flag, string | string[]],
): Promise<unknown> {
  const { name, schema, readsFile } = flag;
  const one = Array.isArray(given) ? flatten(model, schema.items ?? {}) : schema;
  const read = async (text: string): Promise<unknown> =>
    readsFile
      ? new File([await readBytes(context, text, LARGEST_UPLOAD_MIB)], basename(text))
      : parseValue(model, text, [`--${name}`, one]);
  // It would be sent as one item, brackets and all.
  if (Array.isArray(given) && typeOf(one) === "string" && given.some((text) => LIST_OF_TEXT.test(text)))
    throw new Error(`--${name} takes one item, not a JSON list. Repeat it for more, or use --input.`);
  return Array.isArray(given) ? Promise.all(given.map(read)) : read(given);
}

function withValue(holder: unknown, [key, ...below]: string[], value: unknown): unknown {
  if (key === undefined) {
    if (!isRecord(holder) || !isRecord(value)) return value;
    // Field by field, since a filter that lost a part would select more.
    return Object.entries(value).reduce<unknown>((all, [name, item]) => withValue(all, [name], item), holder);
  }
  const fields = isRecord(holder) ? holder : {};
  return { ...fields, [key]: withValue(Object.hasOwn(fields, key) ? fields[key] : undefined, below, value) };
}

/** The input in `--input`, with the flags laid over it. */
export async function inputOf(
  context: Context,
  { model, inputs }: { model: Model; inputs: Flag[] },
  flags: SendFlags,
): Promise<Fields> {
  let input = flags.input === undefined ? {} : await readInput(context, flags.input, flags);
  if (!isRecord(input))
    throw new Error("--input must be a JSON object, with the operation's inputs as its fields.");
  for (const flag of inputs) {
    const given = (flags as unknown as Record<string, string | string[] | undefined>)[flag.name];
    if (given === undefined || !Object.hasOwn(flags, flag.name)) continue;
    input = withValue(input, flag.path, await flagValue(context, model, [flag, given]));
  }
  return input as Fields;
}
