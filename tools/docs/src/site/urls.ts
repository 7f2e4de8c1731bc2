import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { operationUrl } from "@codesec/site";
import { flatName, isImage } from "../manual/files.ts";
import { type Link, leadsTo } from "../manual/link-target.ts";
import type { Page } from "../manual/pages.ts";
import type { Api } from "../repository.ts";

export function siteName(file: string): string {
  const name = flatName(file);
  return isImage(name) ? name : `${name.replace(/\.md$/, "")}.html`;
}

/** The site has no repository to link to, so it carries the images and other files in `docs/` that pages mention. */
export function isAttachment(root: string, file: string): boolean {
  const path = join(root, file);
  return /^docs\/(?!.*\.md$)/.test(file) && existsSync(path) && statSync(path).isFile();
}

/** Where a link leads on the site, if anywhere. */
export function siteUrl(root: string, api: Api, pages: Page[], link: Link): string | undefined {
  const { file, fragment } = link;
  const operation = api.operations.find(({ name }) => file === `spec/operations/${name}.yaml`);
  if (operation) return operationUrl(operation);
  const page = pages.find((page) => leadsTo(link, page.file));
  if (page) return siteName(page.file) + fragment;
  return isAttachment(root, file) ? siteName(file) : undefined;
}
