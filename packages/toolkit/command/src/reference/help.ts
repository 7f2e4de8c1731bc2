// What a command's help and the manual's reference say of an operation and its flags.
import { flatten, isOpenEnum, knownValues, type Model, type Operation, typeOf } from "@codesec/model";
import type { Flag } from "./flags.ts";

const MOST_VALUES = 12;

export interface FlagHelp {
  /** Of one value, such as `integer`, `json` or `file`. */
  type: string;
  repeats: boolean;
  values: string[];
  /** Sentences on one line. */
  notes: string;
}

/** The first paragraph as one line, where a document gives a page. */
export function opening(words: string = "", length: number = 200): string {
  const [paragraph = ""] = words.trim().split(/\n\s*\n/);
  const line = paragraph.replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

export function summaryOf({ summary, description, method, path }: Operation): string {
  return opening(summary || description) || `${method} ${path}`;
}

export function flagHelp(model: Model, flag: Flag): FlagHelp {
  const { schema, path, input, hasFields, readsFile, readsIds } = flag;
  const repeats = typeOf(schema) === "array";
  const one = repeats ? flatten(model, schema.items ?? {}) : schema;
  const type = readsFile ? "file" : (typeOf(one) ?? "value").replace(/object|array/, "json");
  const values = (knownValues(one) ?? []).map(String);
  const listed = values.slice(0, MOST_VALUES).join(", ") + (values.length > MOST_VALUES ? ", …" : "");
  const notes = [
    path.length === 1 && input.required && !input.fromClient && !input.paging && "Required.",
    schema.deprecated && "Deprecated.",
    opening(schema.description),
    values.length > 0 && `${isOpenEnum(one) ? "Known values" : "One of"}: ${listed}.`,
    repeats && "Repeat it for more.",
    readsIds && "- reads a list from standard input.",
    hasFields && "Or give its fields, each by its own flag.",
  ];
  return { type, repeats, values, notes: notes.filter(Boolean).join(" ") };
}

/** A bulk write or a delete, which the command asks about before it sends. */
export function needsConsent({ method, bulk }: Pick<Operation, "method" | "bulk">): boolean {
  return method === "DELETE" || bulk !== undefined;
}

/** An operation whose document states no level is promised none. */
export function maturityOf({ maturity, maturityStated }: Operation): string {
  return maturityStated ? maturity : "unstated";
}
