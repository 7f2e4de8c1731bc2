import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSite as buildReference, escapeHtml } from "@codesec/site";
import { build } from "esbuild";
import { byName, isImage, readText } from "../manual/files.ts";
import { linksOf, rewriteLinks } from "../manual/links.ts";
import { codeHtml } from "../manual/markdown.ts";
import { type Page, readPages } from "../manual/pages.ts";
import { portableManual } from "../portable/manual.ts";
import type { Api } from "../repository.ts";
import { pageHtml } from "./layout.ts";
import { navigation } from "./navigation.ts";
import { referenceOptions } from "./reference.ts";
import { searchEntries } from "./search-entries.ts";
import { isAttachment, siteName, siteUrl } from "./urls.ts";

/** The site's files, by name. */
export type Site = Map<string, string | Uint8Array>;
type File = [name: string, content: string | Uint8Array];

const BROWSER = fileURLToPath(new URL("../browser", import.meta.url));

/** The reference that the toolkit builds for any API, with the manual beside it. */
export async function buildSite(root: string, api: Api, options?: { served: boolean }): Promise<Site> {
  const pages = readPages(root);
  const groups = navigation(pages);
  const linked = new Set(pages.flatMap(linksOf).map(({ file }) => file));
  const attachments = [...linked].filter((file) => isAttachment(root, file));
  const markdown = portableManual(root);
  const reference = buildReference({ ...referenceOptions(api, options), entries: searchEntries(pages) });
  // Our own takes its place.
  reference.delete("logo.svg");

  const files: File[] = [
    ...reference,
    ["openapi.json", JSON.stringify(api.document, undefined, 2)],
    ["llms.txt", markdown.index],
    ["llms-full.txt", markdown.full],
    ...markdown.files,
    ...(await browserFiles()),
    ...pages.map((page): File => {
      const html = rewriteLinks(page, (link) => siteUrl(root, api, pages, link));
      return [siteName(page.file), pageHtml({ ...page, html }, groups)];
    }),
    ...attachments
      .filter((file) => !markdown.files.has(siteName(file)))
      .map(
        (file): File => [
          siteName(file),
          isImage(file) ? readFileSync(join(root, file)) : pageHtml(sourcePage(root, file), groups),
        ],
      ),
  ];
  return byName(files);
}

async function browserFiles(): Promise<File[]> {
  const { outputFiles } = await build({
    absWorkingDir: BROWSER,
    entryPoints: ["manual.ts", "manual.css", "logo.svg"],
    loader: { ".svg": "copy" },
    bundle: true,
    minify: true,
    outdir: "unwritten",
    write: false,
  });
  return outputFiles.map(({ path, text }) => [basename(path), text]);
}

function sourcePage(root: string, file: string): Page {
  const code = codeHtml(readText(root, file), extname(file).slice(1));
  const html = `<h1>${escapeHtml(basename(file))}</h1><p><code>${escapeHtml(file)}</code></p>${code}`;
  return { file, title: basename(file), html, sections: [], blocks: [] };
}
