import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Link, leadsTo } from "../manual/link-target.ts";
import { linksOf } from "../manual/links.ts";
import type { Page } from "../manual/pages.ts";

/** A line for each link or image whose file or heading is not in the repository. */
export function brokenLinks(root: string, pages: Page[]): string[] {
  function problem(link: Link): string | undefined {
    const { file, fragment } = link;
    if (file.split("/")[0] === "..") return "leaves the repository";
    const path = join(root, file);
    // The listing catches the wrong case, which works on a Mac and nowhere else.
    const exists = file === "." || (existsSync(path) && readdirSync(dirname(path)).includes(basename(path)));
    if (!exists) return "names no file";
    const page = pages.find((page) => leadsTo(link, page.file));
    if (page && fragment.length > 1 && !page.html.includes(` id="${fragment.slice(1)}"`))
      return "names no heading";
    return undefined;
  }
  return pages.flatMap((page) =>
    linksOf(page).flatMap((link) => {
      const text = problem(link);
      return text ? [`${page.file}: ${link.written} ${text}`] : [];
    }),
  );
}
