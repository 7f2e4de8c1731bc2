import { createHash, type Hash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { appendFile, rename, rm, stat, truncate, writeFile } from "node:fs/promises";
import { type Client, CodesecError } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import type { Progress } from "../progress.ts";
import { type Checkpoint, cannotResume, loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import type { Format } from "./formats.ts";

interface ExportOptions {
  path: string;
  format: Format;
  restart: boolean;
  progress: Progress;
}

/**
 * Writes every project to `path`, going on from where an earlier run stopped. The rows gather in another
 * file first, so `path` only ever holds a whole inventory.
 */
export async function exportFile(
  client: Client,
  { path, format, restart, progress }: ExportOptions,
): Promise<{ rows: number; resumed: Checkpoint | undefined }> {
  const [partialPath, checkpointPath] = [`${path}.partial`, `${path}.resume.json`];
  const subject = { baseUrl: client.baseUrl, deploymentId: String(client.deploymentId), format: format.name };
  if (restart) await rm(checkpointPath, { force: true });
  const resumed = await loadCheckpoint(checkpointPath, subject);
  const hash = resumed ? await rewind(partialPath, resumed) : createHash("sha256");
  let { rows = 0, bytes = 0, startedAt = new Date().toISOString() } = resumed ?? {};

  const append = async (text: string): Promise<void> => {
    // The rows must be on disk before the checkpoint that counts them.
    await appendFile(partialPath, text, { flush: true });
    hash.update(text);
    bytes += Buffer.byteLength(text);
  };
  if (!resumed) {
    await writeFile(partialPath, "");
    await append(format.header);
  }

  try {
    for await (const { projects, pageToken } of listProjects.pages(client, {
      pageToken: resumed?.pageToken,
    })) {
      await append(format.rows(projects));
      rows += projects.length;
      progress({ doing: "Writing projects", done: rows });
      if (!pageToken) continue;
      const reached = { pageToken: String(pageToken), rows, bytes, sha256: hash.copy().digest("hex") };
      await saveCheckpoint(checkpointPath, { ...subject, startedAt, ...reached });
    }
  } catch (cause) {
    if (!(cause instanceof CodesecError) || rows === 0) throw cause;
    const advice = `Stopped after row ${rows}. Run the same command to go on, or add --restart to start again.`;
    throw new Error(`${cause.message}\n${advice}`, { cause });
  }
  await rm(checkpointPath, { force: true });
  if ((await stat(partialPath)).size !== bytes) {
    throw new Error(`Something else wrote to ${partialPath}. Run one export to a file at a time.`);
  }
  await rename(partialPath, path);
  return { rows, resumed };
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
