import { ifAny, list, mapValues, record, text } from "../json.ts";
import type { Server } from "../types/contract.ts";
import { withNotes, word } from "./notes.ts";

export function serverOf(written: unknown): Server {
  const node = record(written);
  const variables = mapValues(record(node.variables), (value) => {
    const variable = record(value);
    const values = list(variable.enum).flatMap((item) => word(item) ?? []);
    return withNotes(variable, { default: word(variable.default), enum: ifAny(values) });
  });
  return withNotes(node, { url: text(node.url) ?? "", variables: ifAny(variables) }, [
    "url",
    "name",
    "variables",
  ]);
}

export function serversOf(written: unknown): Server[] | undefined {
  return ifAny(list(written).map(serverOf));
}
