import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Link, linksOf } from "../manual/links.ts";
import type { Page } from "../manual/pages.ts";

/** A line for each link or image whose file or heading is not in the repository. */
export function brokenLinks(root: string, pages: Page[]): string[] {
  function problem({ file, fragment }: Link): string | undefined {
    if (file.split("/")[0] === "..") return "leaves the repository";
    const path = join(root, file);
    // The listing catches the wrong case, which works on a Mac and nowhere else.
    const exists = file === "." || (existsSync(path) && readdirSync(dirname(path)).includes(basename(path)));
    if (!exists) return "names no file";
    const page = pages.find((page) => page.file === file || page.file === `${file}/README.md`);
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
