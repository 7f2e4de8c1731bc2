import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { messageOf } from "@codesec/model";
import writeFileAtomic from "write-file-atomic";
import { LOCK, withLock } from "./lock.ts";

/** What a folder should hold. Paths are relative to it. */
export interface Output {
  /** The sentence at the top of each file. A file without it is someone else's, and is never touched. */
  notice: string;
  files: Map<string, string>;
  /** Files that an earlier run may have written, and this one does not. */
  retired?: string[];
  /** Files that are written though they have no notice, such as `package.json`. */
  shared?: string[];
  /** The file that the next run reads. It is replaced in one step, so that a killed run never loses it. */
  modelFile?: string;
}

/** How far down the notice is looked for, since a formatter or a licence header may have moved it. */
const TOP = 2000;

/** The files that are missing, differ, or are left over from an earlier run. */
export function staleFiles(folder: string, { notice, files, retired = [] }: Output): string[] {
  checkIsFolder(folder);
  const changed = [...files].filter(([path, text]) => !holds(join(folder, path), text));
  return [...changed.map(([path]) => path), ...retired.filter((path) => isOurs(join(folder, path), notice))];
}

/** Brings the folder up to date, wholly or not at all, and returns the paths that changed. */
export function writeFiles(folder: string, output: Output): string[] {
  checkIsFolder(folder);
  const wasInterrupted = existsSync(join(folder, LOCK));
  if (!wasInterrupted && !staleFiles(folder, output).length) return [];
  const made = mkdirSync(resolve(folder), { recursive: true });
  try {
    return withLock(folder, () => {
      if (wasInterrupted) removeDrafts(folder, output);
      return update(folder, output);
    });
  } catch (error) {
    if (made) removeEmptyFolders(resolve(folder), dirname(made));
    throw error;
  }
}

function update(folder: string, output: Output): string[] {
  const stale = staleFiles(folder, output);
  const foreign = stale
    .filter((path) => !output.shared?.includes(path))
    .map((path) => join(folder, path))
    .filter((file) => exists(file) && !isOurs(file, output.notice));
  if (foreign.length) {
    throw new Error(
      `The generator did not write ${foreign.join(", ")}, so it won't replace that. Move it away, or choose another folder.`,
    );
  }
  replaceOrRestore(folder, stale, output);
  return stale;
}

/** From `folder` up to `kept`, which stays. */
function removeEmptyFolders(folder: string, kept: string): void {
  if (resolve(folder) === resolve(kept) || !exists(folder) || readdirSync(folder).length) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder), kept);
}

function replaceOrRestore(folder: string, paths: string[], output: Output): void {
  const before = new Map(
    paths
      .filter((path) => exists(join(folder, path)))
      .map((path) => [path, readFileSync(join(folder, path))]),
  );
  try {
    replace(folder, paths, output);
  } catch (cause) {
    const touched = paths.filter((path) => !holds(join(folder, path), `${before.get(path)}`));
    replace(folder, touched, { ...output, files: before });
    throw new Error(`${folder} could not be written, and is as it was: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/**
 * No system replaces several files in one step. So the old ones go before the new ones come: a run that is killed
 * may leave some missing, which no compiler overlooks, but never those of two documents side by side.
 */
function replace(
  folder: string,
  paths: string[],
  { files, shared = [], modelFile }: Omit<Output, "files"> & { files: Map<string, string | Buffer> },
): void {
  const inPlace = [...shared, modelFile ?? ""].filter((path) => paths.includes(path) && files.has(path));
  const others = paths.filter((path) => !inPlace.includes(path));
  for (const path of others) if (exists(join(folder, path))) rmSync(join(folder, path));
  for (const path of [...inPlace, ...others]) {
    const [file, content] = [join(folder, path), files.get(path)];
    if (content === undefined) {
      removeEmptyFolders(dirname(file), folder);
      continue;
    }
    mkdirSync(dirname(file), { recursive: true });
    // These can be generated again, so they are not worth waiting for the disk.
    writeFileAtomic.sync(file, content, { fsync: shared.includes(path) });
  }
}

/** A killed run leaves the file that it was writing, under that file's name and a long number. */
function removeDrafts(folder: string, { files, retired = [] }: Output): void {
  const ours = new Set([...files.keys(), ...retired].map((path) => join(folder, path)));
  for (const directory of [...new Set([...ours].map(dirname))].filter(exists)) {
    for (const name of readdirSync(directory)) {
      const original = name.replace(/\.\d{5,10}$/, "");
      if (original !== name && ours.has(join(directory, original))) rmSync(join(directory, name));
    }
  }
}

function checkIsFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${folder} is not a folder.`);
  }
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function textOf(file: string): string | undefined {
  const isFile = lstatSync(file, { throwIfNoEntry: false })?.isFile();
  return isFile ? new TextDecoder().decode(readFileSync(file)) : undefined;
}

function holds(file: string, text: string): boolean {
  // Git may check a file out with CRLF. The trip through bytes mends half a surrogate pair, as writing does.
  const found = textOf(file)?.replaceAll("\r\n", "\n");
  return found !== undefined && (found === text || found === Buffer.from(text).toString());
}

export function isOurs(file: string, notice: string): boolean {
  return textOf(file)?.slice(0, TOP).includes(notice) ?? false;
}
