import { escapeHtml } from "../escape.ts";
import { CONTENTS } from "../manual/files.ts";
import type { Page } from "../manual/pages.ts";
import type { Group } from "./navigation.ts";
import { siteName } from "./urls.ts";

export function referenceHtml(title: string): string {
  return shell(
    title,
    "index.html",
    `<div id="content"></div>
<noscript><p>The reference needs JavaScript. The <a href="operations.html">table of operations</a> does not.</p></noscript>
${["scalar.js", "document.js", "sandbox.js", "reference.js"].map(script).join("\n")}`,
  );
}

export function pageHtml(page: Page, groups: Group[]): string {
  const link = (target: Page, label: string = ""): string =>
    `<a href="${siteName(target.file)}"${target.file === page.file ? ' aria-current="page"' : ""}>${label}${escapeHtml(target.title)}</a>`;
  const menu = groups
    .map(({ title, pages }) => `<h2>${escapeHtml(title)}</h2>${pages.map((each) => link(each)).join("")}`)
    .join("\n");
  const outline = page.sections
    .filter(({ depth }) => depth === 2)
    .map(({ id, title }) => `<a href="#${id}">${escapeHtml(title)}</a>`);
  const order = groups.flatMap(({ pages }) => pages);
  const at = order.findIndex(({ file }) => file === page.file);
  const neighbours = Object.entries({ Previous: order[at - 1], Next: order[at + 1] }).map(
    ([label, target]) => (target && at >= 0 ? link(target, `<small>${label}</small>`) : "<span></span>"),
  );

  return shell(
    `${page.title} · @codesec`,
    siteName(CONTENTS),
    `<div class="manual">
<nav class="menu" aria-label="Manual">${menu}</nav>
<details class="menu-button"><summary>Contents</summary><nav aria-label="Manual">${menu}</nav></details>
<main id="content" tabindex="-1">${withHeadingLinks(page.html)}<nav class="neighbours" aria-label="Previous and next">${neighbours.join("")}</nav></main>
${outline.length > 1 ? `<nav class="outline" aria-label="On this page"><h2>On this page</h2>${outline.join("")}</nav>` : ""}
</div>`,
  );
}

function withHeadingLinks(html: string): string {
  return html.replace(/(<h([2-6]) id="([^"]*)">)(.*?)(<\/h\2>)/gs, '$1<a class="self" href="#$3">$4</a>$5');
}

function script(name: string): string {
  // Classic scripts, because a page opened from disk can neither import a module nor fetch a file.
  return `<script defer src="${name}"></script>`;
}

function shell(title: string, part: string, body: string): string {
  const tab = (url: string, label: string): string =>
    `<a href="${url}"${url === part ? ' aria-current="true"' : ""}>${label}</a>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="logo.svg">
<link rel="stylesheet" href="site.css">
${["entries.js", "site.js"].map(script).join("\n")}
</head>
<body>
<a class="skip" href="#content">Skip to content</a>
<header class="top">
<a class="brand" href="index.html" aria-label="@codesec"><img src="logo.svg" alt="" width="24" height="24"><span>@codesec</span></a>
<nav aria-label="Site">${tab("index.html", "API reference")}${tab(siteName(CONTENTS), "Manual")}</nav>
<button id="open-search" type="button">Search<kbd aria-hidden="true">/</kbd></button>
</header>
<dialog id="search" aria-label="Search">
<input type="search" placeholder="Search operations, types and guides" aria-label="Search operations, types and guides" autocomplete="off" spellcheck="false">
<ul></ul>
<p role="status"></p>
</dialog>
${body}
</body>
</html>
`;
}
