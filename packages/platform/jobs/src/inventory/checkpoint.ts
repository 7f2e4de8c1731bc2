import { readFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";

const VERSION = 1;

/** What an export is of. A checkpoint is good only for the same one. */
export interface Subject {
  baseUrl: string;
  deploymentId: string;
  format: string;
}

/** How far an export has got: the first `bytes` of its file hold `rows` projects, up to `pageToken`. */
export interface Checkpoint extends Subject {
  startedAt: string;
  pageToken: string;
  rows: number;
  bytes: number;
  sha256: string;
  /** How many projects were listed twice. Left out, none. */
  repeated?: number;
}

export async function saveCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  await writeFileAtomic(path, `${JSON.stringify({ version: VERSION, ...checkpoint })}\n`);
}

export async function loadCheckpoint(path: string, subject: Subject): Promise<Checkpoint | undefined> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!bytes) return undefined;
  const saved = parse(new TextDecoder().decode(bytes));

  if (saved?.version !== undefined && saved.version !== VERSION) {
    throw cannotResume(
      `${path} has version ${JSON.stringify(saved.version)}, and this job reads version ${VERSION}`,
    );
  }
  if (!saved?.version || !isCheckpoint(saved))
    throw cannotResume(`${path} is damaged, or is not JSON in UTF-8`);
  if (describe(saved) !== describe(subject)) {
    throw cannotResume(`${path} is for ${describe(saved)}, not ${describe(subject)}`);
  }
  return saved;
}

export function cannotResume(reason: string): Error {
  return new Error(`Cannot resume: ${reason}. Give --restart to start again, or name another file.`);
}

function parse(text: string): (Partial<Checkpoint> & { version?: unknown }) | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isCheckpoint(saved: Partial<Checkpoint>): saved is Checkpoint {
  const texts = [
    saved.baseUrl,
    saved.deploymentId,
    saved.format,
    saved.startedAt,
    saved.pageToken,
    saved.sha256,
  ];
  return (
    texts.every((text) => typeof text === "string" && text !== "") &&
    [saved.rows, saved.bytes, saved.repeated ?? 0].every(
      (amount) => Number.isSafeInteger(amount) && Number(amount) >= 0,
    )
  );
}

function describe({ baseUrl, deploymentId, format }: Subject): string {
  return `deployment ${deploymentId} at ${baseUrl} as ${format}`;
}
