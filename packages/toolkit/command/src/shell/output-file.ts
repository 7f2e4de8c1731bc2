import { randomUUID } from "node:crypto";
import { open, realpath, rename, rm, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { finished } from "node:stream/promises";
import type { Context } from "../context.ts";
import { Output } from "./output.ts";

/** What work returns if the server has nothing newer, so that the file stays as it is. */
export const UNCHANGED: unique symbol = Symbol("unchanged");

/**
 * Runs `work` with its data going to the file that `--output` names. The file is replaced only if the work succeeds,
 * so it never holds half a download. It is opened first, so that a wrong path sends nothing.
 */
export async function withOutput(
  context: Context,
  file: string | undefined,
  work: (context: Context) => Promise<unknown>,
): Promise<void> {
  if (file === undefined || file === "-") return void (await work(context));
  const named = resolve(context.cwd, file);
  const target = await realpath(named).catch(() => named);
  const existing = await stat(target, { bigint: true }).catch(() => undefined);
  // A device or a pipe can't be replaced. And write-file-atomic takes no stream, so it can't be used here.
  const path = existing && !existing.isFile() ? target : `${target}.${randomUUID().slice(0, 8)}.part`;
  const handle = await open(path, "w", existing && Number(existing.mode)).catch(
    (cause: NodeJS.ErrnoException) => {
      throw new Error(`Cannot write to ${file}: ${cause.message.split(",")[0]}. Nothing was sent.`, {
        cause,
      });
    },
  );
  const stream = handle.createWriteStream();
  const stdout = new Output(stream, file);
  try {
    if ((await work({ ...context, stdout })) === UNCHANGED) return;
    await stdout.flush();
    await finished(stream.end());
    if (path !== target) await rename(path, target);
  } finally {
    stream.destroy();
    if (path !== target) await rm(path, { force: true });
  }
}
