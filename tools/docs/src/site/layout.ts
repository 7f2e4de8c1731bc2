import { escapeHtml, type Frame, framePage } from "@codesec/site";
import { CONTENTS } from "../manual/files.ts";
import type { Page } from "../manual/pages.ts";
import type { Group } from "./navigation.ts";
import { siteName } from "./urls.ts";

export const FRAME: Frame = { name: "@codesec", tabs: [{ url: siteName(CONTENTS), label: "Manual" }] };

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

  return framePage(FRAME, {
    title: `${page.title} · ${FRAME.name}`,
    tab: siteName(CONTENTS),
    assets: ["manual.css", "manual.js"],
    body: `<div class="manual">
<nav class="menu" aria-label="Manual">${menu}</nav>
<details class="menu-button"><summary>Contents</summary><nav aria-label="Manual">${menu}</nav></details>
<main id="content" tabindex="-1">${withHeadingLinks(page.html)}<nav class="neighbours" aria-label="Previous and next">${neighbours.join("")}</nav></main>
${outline.length > 1 ? `<nav class="outline" aria-label="On this page"><h2>On this page</h2>${outline.join("")}</nav>` : ""}
</div>`,
  });
}

function withHeadingLinks(html: string): string {
  return html.replace(/(<h([2-6]) id="([^"]*)">)(.*?)(<\/h\2>)/gs, '$1<a class="self" href="#$3">$4</a>$5');
}
