import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { addAbortSignal } from "node:stream";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Context } from "../context.ts";

const MIB = 1024 * 1024;
const DEFAULT_LIMIT_MIB = 20;

/** What to call a file in a message. */
export function fileLabel(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Reads a file that the user named, or standard input for `-`. It stops as soon as the limit is passed. */
export async function readBytes(
  context: Context,
  file: string,
  limitMib: number = DEFAULT_LIMIT_MIB,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream = file === "-" ? context.stdin() : createReadStream(resolve(context.cwd, file));
    for await (const chunk of addAbortSignal(context.signal, stream)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limitMib * MIB) throw new Error(`it is over the limit of ${limitMib} MiB.`);
    }
  } catch (cause) {
    context.signal.throwIfAborted();
    throw new Error(`Cannot read ${fileLabel(file)}: ${(cause as Error).message}`, { cause });
  }
  return Buffer.concat(chunks);
}

/** The same, as text: UTF-8, or what a byte order mark says. */
export async function readText(context: Context, file: string, limitMib?: number): Promise<string> {
  const text = legacyHookDecode(await readBytes(context, file, limitMib));
  if (text.includes("\0"))
    throw new Error(`${fileLabel(file)} is not text in UTF-8 or UTF-16. Save it as UTF-8.`);
  return text;
}
