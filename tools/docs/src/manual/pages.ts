import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Rendered, renderMarkdown } from "./markdown.ts";

export interface Page extends Rendered {
  /** From the repository's root, with forward slashes. */
  file: string;
  title: string;
}

/** Every page of the manual, and each README. Nothing lists them by name, so a new one needs no entry. */
export function readPages(root: string): Page[] {
  const list = (folder: string, recursive: boolean = false): string[] =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder), { recursive, encoding: "utf8" })
          .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
          .sort()
      : [];
  const workspaces = [...list("packages"), "spec", ...list("tools")];
  return [
    ...list("docs", true).filter((file) => file.endsWith(".md")),
    "README.md",
    "CONTRIBUTING.md",
    ...workspaces.map((folder) => `${folder}/README.md`),
  ]
    .filter((file) => existsSync(join(root, file)))
    .map((file) => {
      const rendered = renderMarkdown(readText(root, file));
      return { ...rendered, file, title: rendered.sections[0]?.title ?? file };
    });
}

/** Drops a BOM, and refuses another encoding, which would put garbage on the site. */
export function readText(root: string, file: string): string {
  const text = new TextDecoder().decode(readFileSync(join(root, file)));
  if (/[\0\ufffd]/.test(text)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}
