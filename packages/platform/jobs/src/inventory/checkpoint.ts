import { readFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { fieldsInJson, textOf } from "../fields.ts";
import { jsonLines, mismatchOf, type Origin } from "../stored-file.ts";

/** What an export is of. A checkpoint is good only for the same one. */
type Subject = Origin & { format: string };

/** How far an export has got: the first `bytes` of its file hold `rows` projects, up to `pageToken`. */
export type Checkpoint = Subject & {
  startedAt: string;
  pageToken: string;
  rows: number;
  bytes: number;
  sha256: string;
  /** How many projects were listed twice. Left out, none. */
  repeated?: number;
};

export function saveCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  return writeFileAtomic(path, jsonLines([checkpoint]));
}

export async function loadCheckpoint(path: string, subject: Subject): Promise<Checkpoint | undefined> {
  const content = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!content) return undefined;
  const saved = fieldsInJson(new TextDecoder().decode(content)) ?? {};
  const { version, format, startedAt, pageToken, sha256, rows, bytes, repeated = 0 } = saved;
  const mismatch = version !== undefined && mismatchOf(saved, subject);
  if (mismatch) throw cannotResume(`${path} ${mismatch}`);
  const isWhole =
    [format, startedAt, pageToken, sha256].every(textOf) &&
    [version, rows, bytes, repeated].every((amount) => Number.isSafeInteger(amount) && Number(amount) >= 0);
  if (!isWhole) throw cannotResume(`${path} is damaged, or is not JSON in UTF-8`);
  if (format !== subject.format)
    throw cannotResume(`${path} is for an export as ${format}, not as ${subject.format}`);
  return saved as Checkpoint;
}

export function cannotResume(reason: string): Error {
  return new Error(`Cannot resume: ${reason}. Give --restart to start again, or name another file.`);
}
