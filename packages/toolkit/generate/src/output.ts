import {
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";

/** What a folder should hold. Paths are relative to it. */
export interface Output {
  /** The sentence at the top of each file. A file without it is someone else's, and is never touched. */
  notice: string;
  files: Map<string, string>;
  /** Files that an earlier run may have written, and this one does not. */
  retired?: string[];
}

/** How far down the notice is looked for, since a formatter or a licence header may have moved it. */
const TOP = 2000;

/** The files that are missing, differ, or are left over from an earlier run. */
export function staleFiles(folder: string, { notice, files, retired = [] }: Output): string[] {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${folder} is not a folder.`);
  }
  const changed = [...files].filter(([path, text]) => !holds(join(folder, path), text));
  return [...changed.map(([path]) => path), ...retired.filter((path) => isOurs(join(folder, path), notice))];
}

/** Brings the folder up to date, wholly or not at all, and returns the paths that changed. */
export function writeFiles(folder: string, output: Output): string[] {
  const stale = staleFiles(folder, output);
  const foreign = stale
    .map((path) => join(folder, path))
    .filter((file) => exists(file) && !isOurs(file, output.notice));
  if (foreign.length) {
    throw new Error(
      `The generator did not write ${foreign.join(", ")}, so it won't replace that. Move it away, or choose another folder.`,
    );
  }

  const undo: (() => void)[] = [];
  const setAside: string[] = [];
  try {
    // Every text is on the disk before any file is replaced, so a full disk changes nothing.
    const swaps = stale.map((path) => {
      const [file, text] = [resolve(folder, path), output.files.get(path)];
      return { file, draft: text === undefined ? undefined : writeDraft(file, text, undo) };
    });
    for (const { file, draft } of swaps) {
      if (exists(file)) setAside.push(move(file, `${file}.${process.pid}.old`, undo));
      if (draft) move(draft, file, undo);
    }
  } catch (cause) {
    for (const step of undo.reverse()) step();
    throw new Error(`${folder} could not be written, and is as it was: ${(cause as Error).message}`, {
      cause,
    });
  }
  for (const file of setAside) rmSync(file);
  return stale;
}

function writeDraft(file: string, text: string, undo: (() => void)[]): string {
  makeFolder(dirname(file), undo);
  const draft = `${file}.${process.pid}.new`;
  undo.push(() => rmSync(draft, { force: true }));
  writeFileSync(draft, text);
  return draft;
}

function makeFolder(folder: string, undo: (() => void)[]): void {
  if (exists(folder)) return;
  makeFolder(dirname(folder), undo);
  mkdirSync(folder);
  undo.push(() => rmdirSync(folder));
}

function move(from: string, to: string, undo: (() => void)[]): string {
  renameSync(from, to);
  undo.push(() => renameSync(to, from));
  return to;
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

function isOurs(file: string, notice: string): boolean {
  return textOf(file)?.slice(0, TOP).includes(notice) ?? false;
}
