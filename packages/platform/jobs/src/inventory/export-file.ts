import { createHash, type Hash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { appendFile, rename, rm, stat, truncate, writeFile } from "node:fs/promises";
import type { Client } from "@codesec/sdk";
import { withLock } from "../lock.ts";
import { projectPages } from "../project-pages.ts";
import { checkReplaceable } from "../replaceable.ts";
import { originOf } from "../stored-file.ts";
import { type Checkpoint, cannotResume, loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { formatNamed } from "./formats.ts";
import type { InventoryCount, InventoryOptions } from "./stream.ts";

export interface ExportOptions extends InventoryOptions {
  /** @example "projects.csv" */
  path: string;
  /**
   * Starts again, and does not resume.
   * @default false
   */
  restart?: boolean | undefined;
}

export interface InventoryExport extends InventoryCount {
  /** What an earlier run had done, if this one went on from it. */
  resumed?: { rows: number; startedAt: string } | undefined;
}

/**
 * Writes every project to `path`, going on from where an earlier run stopped. The rows gather in another
 * file first, so `path` only ever holds a whole inventory.
 */
export async function exportInventory(client: Client, options: ExportOptions): Promise<InventoryExport> {
  checkReplaceable(options.path);
  return withLock(options.path, () => exportAlone(client, options));
}

async function exportAlone(client: Client, options: ExportOptions): Promise<InventoryExport> {
  const { path, restart, progress, signal } = options;
  const format = formatNamed(options.format);
  const [partialPath, checkpointPath] = [`${path}.partial`, `${path}.resume.json`];
  const subject = { ...originOf(client), format: options.format };
  if (restart) await rm(checkpointPath, { force: true });
  const resumed = await loadCheckpoint(checkpointPath, subject);
  const hash = resumed ? await rewind(partialPath, resumed) : createHash("sha256");
  let { rows = 0, bytes = 0, repeated = 0, startedAt = new Date().toISOString() } = resumed ?? {};

  const append = async (text: string): Promise<void> => {
    // The rows must be on disk before the checkpoint that counts them.
    await appendFile(partialPath, text, { flush: true }).catch((cause: Error) => {
      throw new Error(`Cannot write ${partialPath}: ${cause.message}`, { cause });
    });
    hash.update(text);
    bytes += Buffer.byteLength(text);
  };
  const seen = new Set<string>();
  if (resumed) {
    for await (const id of format.ids(partialPath)) seen.add(id);
  } else {
    await writeFile(partialPath, "");
    await append(format.header);
  }

  try {
    for await (const page of projectPages(client, { pageToken: resumed?.pageToken, seen, signal })) {
      await append(format.rows(page.projects));
      rows += page.projects.length;
      repeated += page.repeated;
      progress?.({ doing: "Writing projects", done: rows });
      if (!page.pageToken) continue;
      const reached = { pageToken: String(page.pageToken), rows, bytes, sha256: hash.copy().digest("hex") };
      await saveCheckpoint(checkpointPath, { ...subject, startedAt, repeated, ...reached });
    }
  } catch (cause) {
    if (rows === 0 || signal?.aborted) throw cause;
    const advice = `Stopped after row ${rows}. Run the same command to go on, or add --restart to start again.`;
    throw new Error(`${(cause as Error).message}\n${advice}`, { cause });
  }
  await rm(checkpointPath, { force: true });
  // The lock does not reach other machines.
  if ((await stat(partialPath)).size !== bytes) {
    throw new Error(`Something else wrote to ${partialPath}. Run one export to a file at a time.`);
  }
  await rename(partialPath, path);
  return { rows, repeated, resumed: resumed && { rows: resumed.rows, startedAt: resumed.startedAt } };
}

/** Cuts off what was written after the checkpoint, once the rest has proved to be as it was left. */
async function rewind(path: string, { bytes, sha256 }: Checkpoint): Promise<Hash> {
  if (!existsSync(path)) throw cannotResume(`${path} is gone`);
  const hash = createHash("sha256");
  if (bytes > 0) for await (const chunk of createReadStream(path, { end: bytes - 1 })) hash.update(chunk);
  if (hash.copy().digest("hex") !== sha256) throw cannotResume(`${path} has changed since the last run`);
  await truncate(path, bytes);
  return hash;
}
