import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { byName, CONTENTS, flatName, isImage, pageFiles, readText } from "../manual/files.ts";
import { type Link, leadsTo } from "../manual/link-target.ts";
import { linksIn, type MarkdownPage, parsePage, relink } from "./relink.ts";

/** The manual as Markdown that needs no repository around it. */
export interface PortableManual {
  /** Pages and images by name. They link to each other as files of one folder. */
  files: Map<string, string | Uint8Array>;
  /** `llms.txt`, as llmstxt.org lays it out. */
  index: string;
  /** `llms-full.txt`: every page, in the order of the contents. */
  full: string;
}

const INTRODUCTION = `# @codesec/sdk

> The TypeScript SDK for the Code Security Platform API: a typed function for each operation, on a client made for
> unattended jobs.

Each link is a page of the manual, in Markdown, and is relative to this file.`;

/** `folder` is the way from `llms.txt` to the pages: empty, or a path that ends in a slash. */
export function portableManual(root: string, folder: string = ""): PortableManual {
  const all = pageFiles(root).map((file) => parsePage(file, readText(root, file).replace(/\r\n?/g, "\n")));
  const linkedFrom = (pages: MarkdownPage[]): MarkdownPage[] =>
    pages.flatMap(linksIn).flatMap((link) => all.filter(({ file }) => leadsTo(link, file)));
  const manual = all.filter(({ file }) => file.startsWith("docs/"));
  const contents = manual.filter(({ file }) => file === CONTENTS);
  const listed = new Set([...contents, ...linkedFrom(contents)]);
  const pages = [...new Set([...listed, ...manual, ...linkedFrom(manual)])];
  const images = [...new Set(pages.flatMap(linksIn).map(({ file }) => file))].filter(
    (file) => isImage(file) && existsSync(join(root, file)),
  );

  const published = [...pages.map(({ file }) => file), ...images];
  const linkedUnder = (prefix: string, page: MarkdownPage): string =>
    relink(page, (link: Link) => {
      const target = published.find((file) => leadsTo(link, file));
      return target && prefix + flatName(target) + link.fragment;
    });

  const sections = contents.flatMap((page) => linkedUnder(folder, page).match(/^## .*/ms) ?? []);
  const unlisted = pages
    .filter((page) => !listed.has(page))
    .map(({ file, text }) => `- [${/^# (.+)/m.exec(text)?.[1] ?? file}](${folder}${flatName(file)})`);
  return {
    files: byName<string | Uint8Array>([
      ...pages.map((page): [string, string] => [flatName(page.file), linkedUnder("", page)]),
      ...images.map((file): [string, Uint8Array] => [flatName(file), readFileSync(join(root, file))]),
    ]),
    index: paragraphs([
      INTRODUCTION,
      ...sections,
      ...(unlisted.length ? ["## Optional", unlisted.join("\n")] : []),
    ]),
    full: paragraphs(pages.flatMap((page) => [`<!-- ${flatName(page.file)} -->`, linkedUnder(folder, page)])),
  };
}

function paragraphs(parts: string[]): string {
  return `${parts.map((part) => part.trim()).join("\n\n")}\n`;
}
