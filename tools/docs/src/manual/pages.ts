import { pageFiles, readText } from "./files.ts";
import { type Rendered, renderMarkdown } from "./markdown.ts";

export interface Page extends Rendered {
  /** From the repository's root, with forward slashes. */
  file: string;
  title: string;
}

export function readPages(root: string): Page[] {
  return pageFiles(root).map((file) => {
    const rendered = renderMarkdown(readText(root, file));
    return { ...rendered, file, title: rendered.sections[0]?.title ?? file };
  });
}
