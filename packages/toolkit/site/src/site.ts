import { readdirSync, readFileSync } from "node:fs";
import { referenceDocument } from "./document.ts";
import { framePage } from "./frame.ts";
import type { SiteOptions } from "./options.ts";
import { searchEntries } from "./search-entries.ts";

/** The site's files, by name. All are in one folder, so the site works from disk and under any path. */
export type Site = Map<string, string>;

// The same from `src/` and from `dist/`.
const ASSETS = new URL("../dist/assets/", import.meta.url);

const NOT_FOUND = `<main id="content" class="not-found" tabindex="-1">
<h1>There is no such page</h1>
<p>Check the address, use Search above, or go to <a href="index.html">the API reference</a>.</p>
</main>`;

/** A static reference for an API, with search and a request console. */
export function buildSite(options: SiteOptions): Site {
  const { model, sandbox, entries = [] } = options;
  const document = referenceDocument(options);
  const reference = {
    title: model.info.title,
    tab: "index.html",
    body: '<div id="content"></div>\n<noscript><p>The reference needs JavaScript.</p></noscript>',
    assets: ["scalar.js", "document.js", "reference.js"],
  };
  return new Map([
    ...readdirSync(ASSETS).map((name) => [name, readFileSync(new URL(name, ASSETS), "utf8")] as const),
    ["index.html", framePage(options, reference)],
    ["404.html", framePage(options, { title: "There is no such page", body: NOT_FOUND })],
    ["document.js", globalScript("siteReference", { document, sandbox })],
    ["entries.js", globalScript("siteEntries", [...searchEntries(options), ...entries])],
  ]);
}

function globalScript(name: string, value: unknown): string {
  // As a literal, a key named `__proto__` would be lost, and a large value would load more slowly.
  return `window.${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});\n`;
}
