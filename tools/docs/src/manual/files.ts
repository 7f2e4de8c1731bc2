import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The manual's table of contents, which also orders the site's navigation and `llms.txt`. */
export const CONTENTS = "docs/README.md";

/** Every page of the manual, and each README. Nothing lists them by name, so a new one needs no entry. */
export function pageFiles(root: string): string[] {
  const list = (folder: string, recursive: boolean = false): string[] =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder), { recursive, encoding: "utf8" })
          .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
          .sort()
      : [];
  const workspaces = [...list("packages/toolkit"), ...list("packages/platform"), "spec", ...list("tools")];
  return [
    ...list("docs", true).filter((file) => file.endsWith(".md")),
    "README.md",
    "CONTRIBUTING.md",
    ...workspaces.map((folder) => `${folder}/README.md`),
  ].filter((file) => existsSync(join(root, file)));
}

/** Drops a BOM, and refuses another encoding, which would put garbage on the site. */
export function readText(root: string, file: string): string {
  const text = new TextDecoder().decode(readFileSync(join(root, file)));
  if (/[\0\ufffd]/.test(text)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

export function isImage(file: string): boolean {
  return /\.(png|svg|jpe?g|gif|webp)$/i.test(file);
}

/** A file's published name. All are in one folder, so each link is a bare name that works under any prefix. */
export function flatName(file: string): string {
  if (file === CONTENTS) return "manual.md";
  return file
    .replace(/^docs\/(generated\/)?|\/README(?=\.md$)/g, "")
    .replace(/[^\w.]+/g, "-")
    .toLowerCase();
}

/** Published files by name, once it is sure that none hides another. */
export function byName<Content>(files: [name: string, content: Content][]): Map<string, Content> {
  const named = new Map(files);
  const clash = files.find(([name, content]) => named.get(name) !== content);
  if (clash) throw new Error(`Two files would both be published as ${clash[0]}. Rename one.`);
  return named;
}
