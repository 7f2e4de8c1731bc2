import { defined, ifAny, list, mapValues, record, text } from "../json.ts";
import type { Server } from "../types/contract.ts";
import { keys, notesOf, word } from "./notes.ts";

const SERVER = keys("url", "name", "variables");
const VARIABLE = keys("default", "enum");

export function serverOf(written: unknown): Server {
  const node = record(written);
  const variables = mapValues(record(node.variables), (value) => {
    const variable = record(value);
    const values = list(variable.enum).flatMap((item) => word(item) ?? []);
    return defined({ default: word(variable.default), enum: ifAny(values), ...notesOf(variable, VARIABLE) });
  });
  return defined({ url: text(node.url) ?? "", variables: ifAny(variables), ...notesOf(node, SERVER) });
}

export function serversOf(written: unknown): Server[] | undefined {
  return ifAny(list(written).map(serverOf));
}
