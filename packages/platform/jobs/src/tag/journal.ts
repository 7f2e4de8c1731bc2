import { appendFile, readFile, stat } from "node:fs/promises";
import type { Client } from "@codesec/sdk";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import writeFileAtomic from "write-file-atomic";
import { type Fields, fieldsInJson } from "../fields.ts";
import { withLock } from "../lock.ts";
import { checkReplaceable } from "../replaceable.ts";
import { jsonLines, mismatchOf, originOf } from "../stored-file.ts";

const FORMAT = "codesec-tag-journal";
const LIMIT_MIB = 256;

/** A line of a journal, after its header. `done` and `refused` answer the project's last `sending`. */
export type JournalEntry =
  | { event: "sending"; id: string; name: string; add: string[]; remove: string[] }
  | { event: "managedScans"; id: string; name: string }
  | { event: "done" | "refused" | "undone"; id: string };

interface Journal {
  /** What it held when it was opened. */
  entries: JournalEntry[];
  /** Resolves once the entries are on disk. */
  record(entries: JournalEntry[]): Promise<void>;
}

/** Runs `work` with the journal at `path`, which is begun if it is absent or empty. */
export async function withJournal<T>(
  client: Client,
  path: string,
  work: (journal: Journal) => Promise<T>,
): Promise<T> {
  checkReplaceable(path);
  const cannotWrite = (cause: Error): never => {
    throw new Error(`Cannot write the journal ${path}: ${cause.message}`, { cause });
  };
  const record: Journal["record"] = async (entries) => {
    if (entries.length > 0) await appendFile(path, jsonLines(entries), { flush: true }).catch(cannotWrite);
  };
  return withLock(path, async () => {
    const isBegun = await stat(path).then(
      ({ size }) => size > 0,
      () => false,
    );
    const entries = isBegun ? await readJournal(client, path) : [];
    // Written afresh, so that no entry is added to a line that a kill cut short, or to a copy in UTF-16.
    await writeFileAtomic(path, jsonLines([{ format: FORMAT, ...originOf(client) }, ...entries])).catch(
      cannotWrite,
    );
    return work({ entries, record });
  });
}

/** Reads a journal, which must be of this client's deployment. */
export async function readJournal(client: Client, path: string): Promise<JournalEntry[]> {
  const [first, ...rest] = (await readLines(path)).filter(({ text }) => text.trim() !== "");
  const header = fieldsInJson(first?.text ?? "");
  const mismatch =
    header?.format === FORMAT
      ? mismatchOf(header, originOf(client))
      : "is not a tag journal: its first line is not a journal's header, in UTF-8 or UTF-16";
  if (mismatch) throw new Error(`${path} ${mismatch}.`);
  return rest.flatMap(({ text, number, isEnded }) => {
    const entry = fieldsInJson(text);
    if (entry && isEntry(entry)) return [entry];
    // A kill can cut the last line short. What it began to record was not yet sent.
    if (!entry && !isEnded) return [];
    throw new Error(
      `${path}, line ${number} is damaged, so what it records is unknown. Mend or delete the line.`,
    );
  });
}

async function readLines(path: string): Promise<{ text: string; number: number; isEnded: boolean }[]> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error("it is not a file.");
    if (stats.size > LIMIT_MIB * 1024 * 1024) throw new Error(`it is over the limit of ${LIMIT_MIB} MiB.`);
    const lines = legacyHookDecode(await readFile(path)).split(/\r\n?|\n/);
    return lines.map((text, at) => ({ text, number: at + 1, isEnded: at < lines.length - 1 }));
  } catch (cause) {
    throw new Error(`Cannot read the journal ${path}: ${(cause as Error).message}`, { cause });
  }
}

function isEntry(entry: Fields): entry is JournalEntry {
  const isTags = (tags: unknown): boolean =>
    Array.isArray(tags) && tags.every((tag) => typeof tag === "string");
  if (typeof entry.id !== "string" || entry.id === "") return false;
  if (entry.event === "sending")
    return typeof entry.name === "string" && isTags(entry.add) && isTags(entry.remove);
  if (entry.event === "managedScans") return typeof entry.name === "string";
  return entry.event === "done" || entry.event === "refused" || entry.event === "undone";
}
