import { posix } from "node:path";

/** A link or image that points into the repository. */
export interface Link {
  written: string;
  /** From the repository's root. */
  file: string;
  /** With its `#`, or empty. */
  fragment: string;
}

/** Where a URL on the page `from` points. A URL of another host gives nothing. */
export function parseLink(from: string, written: string): Link | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(written)) return undefined;
  const [, path = "", fragment = ""] = /^([^?#]*)[^#]*(#.*)?$/.exec(written)?.map(decode) ?? [];
  // On GitHub, a leading slash means the repository's root.
  const folder = path.startsWith("/") ? "." : posix.dirname(from);
  return { written, file: path ? posix.join(folder, path).replace(/\/$/, "") : from, fragment };
}

/** A link to a folder leads to its README. */
export function leadsTo({ file }: Link, page: string): boolean {
  return page === file || page === `${file}/README.md`;
}

function decode(part: string | undefined = ""): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
