import { escapeHtml } from "@codesec/site";
import { type Link, parseLink } from "./link-target.ts";
import { plainText } from "./markdown.ts";
import type { Page } from "./pages.ts";

const ATTRIBUTE = /(?<=<\w[^<>]*) (href|src)="([^"]*)"/g;

export function linksOf(page: Page): Link[] {
  return [...page.html.matchAll(ATTRIBUTE)].flatMap(
    ([, , value = ""]) => parseLink(page.file, plainText(value)) ?? [],
  );
}

/** The page's HTML with each link pointing where `urlOf` says. One that it has no URL for becomes plain text. */
export function rewriteLinks(page: Page, urlOf: (link: Link) => string | undefined): string {
  return page.html.replace(ATTRIBUTE, (attribute, name: string, value: string) => {
    const link = parseLink(page.file, plainText(value));
    if (!link) return attribute;
    const url = urlOf(link);
    return url ? ` ${name}="${escapeHtml(url)}"` : ` title="In the repository: ${escapeHtml(link.file)}"`;
  });
}
