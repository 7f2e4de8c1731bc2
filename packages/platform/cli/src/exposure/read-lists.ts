import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Context } from "@codesec/command";
import { fileLabel, readText } from "@codesec/command/shell";
import { type PackageList, readPackageList } from "@codesec/jobs";

/** What a repository of advisories holds beside them. */
const ABOUT_THE_FOLDER = /^(readme|licen[cs]e|contributing|code_of_conduct)(\.(md|txt))?$/i;

/** Reads the list in a file, or each list in a folder and the folders below it. */
export async function readLists(context: Context, path: string): Promise<PackageList[]> {
  const read = async (file: string): Promise<PackageList> =>
    readPackageList(await readText(context, file), fileLabel(file));
  if (path === "-" || !(await isFolder(context, path))) return [await read(path)];

  const lists: PackageList[] = [];
  for await (const { file, name } of filesIn(context, path)) {
    if (ABOUT_THE_FOLDER.test(name)) {
      lists.push({
        rows: [],
        skipped: [],
        notes: [`${file} is not read as a list. Give --file ${file} if it is one.`],
      });
      continue;
    }
    // One bad file must not hide the hits of the others. As a skipped row, it still rules out "Clean".
    const unreadable = ({ message }: Error): PackageList => {
      context.signal.throwIfAborted();
      return { rows: [], skipped: [{ text: file, reason: message.replace(/\.$/, "") }], notes: [] };
    };
    lists.push(await read(file).catch(unreadable));
  }
  if (lists.length === 0) throw new Error(`${path} holds no file, so there is nothing to check.`);
  return lists;
}

async function isFolder({ cwd }: Context, path: string): Promise<boolean> {
  return (await stat(resolve(cwd, path)).catch(() => undefined))?.isDirectory() === true;
}

/** In order of name, less hidden files and folders such as `.git`. */
async function* filesIn(context: Context, folder: string): AsyncGenerator<{ file: string; name: string }> {
  const entries = await readdir(resolve(context.cwd, folder), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    if (entry.name.startsWith(".")) continue;
    const file = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(context, file);
    else yield { file, name: entry.name };
  }
}
