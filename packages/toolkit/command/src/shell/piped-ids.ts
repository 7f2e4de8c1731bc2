// `--ids -` takes a list from standard input. All of it is read before the first write, because a write that
// changes which records a listing selects would shift the pages that are still to come.
import { parseJson } from "@codesec/runtime";
import { isRecord } from "../calls/values.ts";
import type { Context } from "../context.ts";
import { readText } from "./read-file.ts";

/** A listing of whole records is much larger than its ids. */
const LARGEST_MIB = 256;

/** Lines that are no JSON are ids, with any header that `--format csv --fields id` wrote. */
function itemsIn(text: string): unknown[] {
  if (text.startsWith("[")) return parseJson(text) as unknown[];
  const lines = text.split(/\s*[\r\n]\s*/);
  if (text.startsWith("{")) return lines.map((line) => parseJson(line));
  return lines
    .slice(lines[0] === "id" ? 1 : 0)
    .map((line) => (line.startsWith('"') ? parseJson(line) : line));
}

/** The ids on standard input, each once: a JSON array, JSON lines or plain lines, of ids or of records. */
export async function readIds(context: Context): Promise<string[]> {
  const text = (await readText(context, "-", LARGEST_MIB)).trim();
  if (text === "") {
    throw new Error(
      "Standard input is empty, as when the listing failed. Nothing was sent. An empty list is [].",
    );
  }
  let items: unknown[];
  try {
    items = itemsIn(text);
  } catch (cause) {
    throw new Error(
      "Standard input is not a whole JSON list, as when the listing failed. Nothing was sent.",
      { cause },
    );
  }
  const ids = items.map((item, index) => {
    const id = isRecord(item) ? item.id : item;
    if (typeof id === "number" || (typeof id === "string" && /^[^\s,]+$/.test(id))) return String(id);
    throw new Error(
      `Item ${index + 1} of standard input is no id, and no record with an id. Nothing was sent.`,
    );
  });
  return [...new Set(ids)];
}
