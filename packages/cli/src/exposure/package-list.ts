import { parseTarget } from "@codesec/jobs";
import type { Context } from "../context.ts";
import { fileLabel, readText } from "../io/read-file.ts";

/** Reads a file with one package a line. Blank lines and `#` comments are skipped. */
export async function readPackageList(context: Context, file: string): Promise<string[]> {
  const [text, path] = [await readText(context, file), fileLabel(file)];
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
