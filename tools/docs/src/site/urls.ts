import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Link } from "../manual/links.ts";
import type { Page } from "../manual/pages.ts";
import type { Api } from "../repository.ts";
import { operationUrl } from "./reference.ts";

/** The manual's table of contents, which also orders the site's navigation. */
export const CONTENTS = "docs/README.md";

export function isImage(file: string): boolean {
  return /\.(png|svg|jpe?g|gif|webp)$/i.test(file);
}

/** A file's name on the site. The site is one folder, so each URL is a bare name that works under any prefix. */
export function siteName(file: string): string {
  const name = (
    file === CONTENTS ? "manual.md" : file.replace(/^docs\/(generated\/)?|\/README(?=\.md$)/g, "")
  )
    .replace(/[^\w.]+/g, "-")
    .toLowerCase();
  return isImage(name) ? name : `${name.replace(/\.md$/, "")}.html`;
}

/** The site has no repository to link to, so it carries the images and the example programs that pages mention. */
export function isAttachment(root: string, file: string): boolean {
  const path = join(root, file);
  return (
    /^(docs|packages\/examples\/(src|test))\/(?!.*\.md$)/.test(file) &&
    existsSync(path) &&
    statSync(path).isFile()
  );
}

/** Where a link leads on the site, if anywhere. */
export function siteUrl(root: string, api: Api, pages: Page[], { file, fragment }: Link): string | undefined {
  const operation = api.operations.find(({ id }) => file === `spec/operations/${id}.yaml`);
  if (operation) return operationUrl(operation);
  const page = pages.find((page) => page.file === file || page.file === `${file}/README.md`);
  if (page) return siteName(page.file) + fragment;
  return isAttachment(root, file) ? siteName(file) : undefined;
}
