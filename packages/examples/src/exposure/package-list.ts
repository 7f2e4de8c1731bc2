import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseTarget } from "./target.ts";

const MAX_BYTES = 1024 * 1024;

/** Reads a file with one package a line. Blank lines and `#` comments are skipped. */
export async function readPackageList(path: string): Promise<string[]> {
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch((cause: Error) => {
    throw new Error(`Cannot read ${path}: ${cause.message}`, { cause });
  });
  if (bytes.length > MAX_BYTES) throw new Error(`${path} is over the limit of 1 MiB.`);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new Error(`${path} is not text in UTF-8 or UTF-16. Save it as UTF-8.`);

  const packages = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const spec = line.replace(/(^|\s)#.*/, "").trim();
    if (spec === "") return [];
    try {
      parseTarget(spec);
      return [spec];
    } catch (cause) {
      throw new Error(`${path}, line ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  });
  if (packages.length === 0) throw new Error(`${path} names no package, so there is nothing to check.`);
  return packages;
}

// Windows PowerShell writes UTF-16, with a byte order mark.
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
