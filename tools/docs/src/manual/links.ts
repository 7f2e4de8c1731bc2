import { posix } from "node:path";
import { escapeHtml } from "../escape.ts";
import { plainText } from "./markdown.ts";
import type { Page } from "./pages.ts";

/** A link or image that points into the repository. */
export interface Link {
  written: string;
  /** From the repository's root. */
  file: string;
  /** With its `#`, or empty. */
  fragment: string;
}

const ATTRIBUTE = /(?<=<\w[^<>]*) (href|src)="([^"]*)"/g;

export function linksOf(page: Page): Link[] {
  return [...page.html.matchAll(ATTRIBUTE)].flatMap(([, , value = ""]) => parseLink(page, value) ?? []);
}

/** The page's HTML with each link pointing where `urlOf` says. One that it has no URL for becomes plain text. */
export function rewriteLinks(page: Page, urlOf: (link: Link) => string | undefined): string {
  return page.html.replace(ATTRIBUTE, (attribute, name: string, value: string) => {
    const link = parseLink(page, value);
    if (!link) return attribute;
    const url = urlOf(link);
    return url ? ` ${name}="${escapeHtml(url)}"` : ` title="In the repository: ${escapeHtml(link.file)}"`;
  });
}

function parseLink(page: Page, value: string): Link | undefined {
  const written = plainText(value);
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(written)) return undefined;
  const [, path = "", fragment = ""] = /^([^?#]*)[^#]*(#.*)?$/.exec(written)?.map(decode) ?? [];
  // On GitHub, a leading slash means the repository's root.
  const from = path.startsWith("/") ? "." : posix.dirname(page.file);
  return { written, file: path ? posix.join(from, path).replace(/\/$/, "") : page.file, fragment };
}

function decode(part: string | undefined = ""): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
