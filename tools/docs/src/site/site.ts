import { readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { escapeHtml } from "../escape.ts";
import { byName, isImage, readText } from "../manual/files.ts";
import { linksOf, rewriteLinks } from "../manual/links.ts";
import { codeHtml } from "../manual/markdown.ts";
import { type Page, readPages } from "../manual/pages.ts";
import { portableManual } from "../portable/manual.ts";
import { type Api, require } from "../repository.ts";
import { pageHtml, referenceHtml } from "./layout.ts";
import { navigation } from "./navigation.ts";
import { referenceDocument } from "./reference.ts";
import { searchEntries } from "./search-entries.ts";
import { isAttachment, siteName, siteUrl } from "./urls.ts";

/** The site's files, by name. */
export type Site = Map<string, string | Uint8Array>;
type File = [name: string, content: string | Uint8Array];

const BROWSER = fileURLToPath(new URL("../browser", import.meta.url));
// The package exports no path to its prebuilt bundle, which is all of it that we use.
const SCALAR = join(dirname(require.resolve("@scalar/api-reference")), "browser/standalone.js");

export async function buildSite(root: string, api: Api): Promise<Site> {
  const pages = readPages(root);
  const groups = navigation(pages);
  const linked = new Set(pages.flatMap(linksOf).map(({ file }) => file));
  const attachments = [...linked].filter((file) => isAttachment(root, file));
  const markdown = portableManual(root);

  const files: File[] = [
    ["index.html", referenceHtml(api.document.info.title)],
    ["openapi.json", JSON.stringify(api.document, undefined, 2)],
    ["document.js", globalScript("codesecDocument", referenceDocument(api))],
    ["entries.js", globalScript("codesecEntries", searchEntries(api, pages))],
    ["sandbox.js", "// `npm run docs` serves the sandbox's address and token in this file's place.\n"],
    ["scalar.js", readFileSync(SCALAR, "utf8").replace(/\/\/# sourceMappingURL=\S+\s*$/, "")],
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

export function globalScript(name: string, value: unknown): string {
  return `window.${name} = ${JSON.stringify(value)};\n`;
}

async function browserFiles(): Promise<File[]> {
  const { outputFiles } = await build({
    absWorkingDir: BROWSER,
    entryPoints: ["site.ts", "reference.ts", "site.css", "logo.svg"],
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
