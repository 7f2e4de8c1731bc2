import { escapeHtml } from "./escape.ts";
import type { Frame } from "./options.ts";

export interface FramedPage {
  title: string;
  /** The URL of the tab that the page belongs to. */
  tab?: string;
  /** HTML, with an element whose id is `content`. */
  body: string;
  /** The page's own scripts and style sheets. */
  assets?: string[];
}

// A description in the document may show an image from anywhere, which would tell that host who is reading.
const POLICY = ["img-src", "media-src", "font-src", "frame-src"]
  .map((directive) => `${directive} 'self' file: data: blob:`)
  .join("; ");
const SEARCH_LABEL = "Search operations, types and guides";

/** A whole page: the top bar and the search, around a body. */
export function framePage({ name, tabs = [] }: Frame, { title, tab, body, assets = [] }: FramedPage): string {
  const links = [{ url: "index.html", label: "API reference" }, ...tabs].map(
    ({ url, label }) =>
      `<a href="${escapeHtml(url)}"${url === tab ? ' aria-current="true"' : ""}>${escapeHtml(label)}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="logo.svg">
${["site.css", "entries.js", "site.js", ...assets].map(assetTag).join("\n")}
</head>
<body>
<a class="skip" href="#content">Skip to content</a>
<header class="top">
<a class="brand" href="index.html" aria-label="${escapeHtml(name)}"><img src="logo.svg" alt="" width="24" height="24"><span>${escapeHtml(name)}</span></a>
<nav aria-label="Site">${links.join("")}</nav>
<button id="open-search" type="button">Search<kbd aria-hidden="true">/</kbd></button>
</header>
<dialog id="search" aria-label="Search">
<input type="search" placeholder="${SEARCH_LABEL}" aria-label="${SEARCH_LABEL}" autocomplete="off" spellcheck="false">
<ul></ul>
<p role="status"></p>
</dialog>
${body}
</body>
</html>
`;
}

function assetTag(file: string): string {
  // Classic scripts, because a page opened from disk can neither import a module nor fetch a file.
  return file.endsWith(".css")
    ? `<link rel="stylesheet" href="${escapeHtml(file)}">`
    : `<script defer src="${escapeHtml(file)}"></script>`;
}
