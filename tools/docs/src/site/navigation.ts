import { CONTENTS } from "../manual/files.ts";
import { linksOf } from "../manual/links.ts";
import { plainText } from "../manual/markdown.ts";
import type { Page } from "../manual/pages.ts";

export interface Group {
  title: string;
  pages: Page[];
}

/** A group for each section of the manual's contents. A page that the contents don't mention goes last. */
export function navigation(pages: Page[]): Group[] {
  const contents = pages.find(({ file }) => file === CONTENTS);
  const left = new Map(pages.map((page) => [page.file, page]));
  const take = (file: string): Page[] => {
    const page = left.get(file);
    left.delete(file);
    return page ? [page] : [];
  };
  const groups = (contents?.html.split(/(?=<h2 )/).slice(1) ?? []).map((html) => ({
    title: plainText(html.split("</h2>")[0] ?? ""),
    pages: linksOf({ ...(contents as Page), html }).flatMap(({ file }) => take(file)),
  }));
  const more = [...left.values()].filter((page) => page !== contents && page.file.startsWith("docs/"));
  return [...groups, { title: "More", pages: more }].filter((group) => group.pages.length);
}
