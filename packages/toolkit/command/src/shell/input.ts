import { openAsBlob } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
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
import { fileTypeOf } from "../calls/file-type.ts";
import { parseExactly } from "../calls/large-integers.ts";
import { type Fields, isRecord, withValue } from "../calls/values.ts";
import type { Context } from "../context.ts";
import type { SendFlags } from "../own-flags.ts";
import type { Flag } from "../reference/flags.ts";
import { readIds } from "./piped-ids.ts";
import { fileLabel, readBytes, readText } from "./read-file.ts";

/** The text of each flag, by its name. */
export type GivenFlags = Record<string, string | string[] | undefined>;

/** Standard input is held in memory, so that the upload can be tried again. */
const LARGEST_PIPED_UPLOAD_MIB = 1024;
const LIST_OF_TEXT = /^\[\s*(".*"\s*)?\]$/s;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

function jsonIn(text: string, label: string): unknown {
  try {
    return parseExactly(text);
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
  if (allowsNull(flat) && text === "null") return null;
  if (allowsNull(flat) && isText && text === '"null"') return "null";
  if (takes("string")) return text;
  const wanted = types.map((type) =>
    type === "boolean" ? "true or false" : type.replace(/object|array/, "JSON $&"),
  );
  throw new Error(`${label} must be ${wanted.join(" or ")}, not ${JSON.stringify(text)}.`);
}

/** A file on disk is read as it is sent, so its size doesn't matter. */
async function openUpload(context: Context, flag: Flag, file: string): Promise<File> {
  const path = resolve(context.cwd, file);
  const found = await access(path, constants.R_OK).then(
    () => stat(path, { bigint: true }),
    () => undefined,
  );
  // A file that states no size may still have content, as those in /proc do.
  const isOnDisk = file !== "-" && found?.isFile() && found.size > 0;
  const content = isOnDisk
    ? await openAsBlob(path)
    : await readBytes(context, file, LARGEST_PIPED_UPLOAD_MIB);
  return new File([content], basename(file), { type: fileTypeOf(flag, file) });
}

async function flagValue(
  context: Context,
  model: Model,
  [flag, given]: [Flag, string | string[]],
): Promise<unknown> {
  const { name, schema, readsFile } = flag;
  const one = Array.isArray(given) ? flatten(model, schema.items ?? {}) : schema;
  const read = async (text: string): Promise<unknown> =>
    readsFile ? openUpload(context, flag, text) : parseValue(model, text, [`--${name}`, one]);
  // It would be sent as one item, brackets and all.
  if (Array.isArray(given) && typeOf(one) === "string" && given.some((text) => LIST_OF_TEXT.test(text)))
    throw new Error(`--${name} takes one item, not a JSON list. Repeat it for more, or use --input.`);
  return Array.isArray(given) ? Promise.all(given.map(read)) : read(given);
}

/** The input in `--input`, with the flags laid over it. `piped` is the flag whose ids came from standard input. */
export async function inputOf(
  context: Context,
  { model, inputs, given }: { model: Model; inputs: Flag[]; given: GivenFlags },
  flags: SendFlags,
): Promise<{ input: Fields; piped: Flag | undefined }> {
  const used = inputs.filter(({ name }) => Object.hasOwn(given, name) && given[name] !== undefined);
  const fromStdin = used.filter(
    (flag) => (flag.readsIds || flag.readsFile) && [given[flag.name]].flat().includes("-"),
  );
  const readers = [
    ...(["input", "token-file"] as const).filter((name) => flags[name] === "-"),
    ...fromStdin.map(({ name }) => name),
  ];
  if (readers.length > 1)
    throw new Error(`--${readers[0]} and --${readers[1]} can't both read standard input.`);
  const piped = fromStdin.find(({ readsFile }) => !readsFile);

  let input = flags.input === undefined ? {} : await readInput(context, flags.input, flags);
  if (!isRecord(input)) {
    const ids = Array.isArray(input) && inputs.find(({ readsIds }) => readsIds);
    const advice = ids ? ` For a list of ids or records, give --${ids.name} -` : "";
    throw new Error(`--input must be a JSON object, with the operation's inputs as its fields.${advice}`);
  }
  for (const flag of used) {
    let texts = given[flag.name] ?? [];
    if (flag === piped) texts = [...texts].filter((text) => text !== "-").concat(await readIds(context));
    input = withValue(input, flag.path, await flagValue(context, model, [flag, texts]));
  }
  return { input: input as Fields, piped };
}
