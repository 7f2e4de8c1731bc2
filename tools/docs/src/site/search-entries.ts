import type { Entry } from "../browser/search-index.ts";
import { CONTENTS } from "../manual/files.ts";
import type { Page } from "../manual/pages.ts";
import type { Api } from "../repository.ts";
import { operationUrl } from "./reference.ts";
import { siteName } from "./urls.ts";

/** What one search covers: each operation, and each section of each page. */
export function searchEntries({ operations }: Api, pages: Page[]): Entry[] {
  return [
    ...operations.map((operation) => {
      const { id, method, path, maturity, source, fields } = operation;
      const names = [...new Set(fields.map(({ name }) => name))].join(", ");
      return {
        url: operationUrl(operation),
        title: `${source.summary} (${id})`,
        context: `${source.tags?.[0]} · ${method} ${path}`,
        text: `${source.description?.replaceAll("`", "")}${names && ` Input: ${names}.`}`,
        maturity,
      };
    }),
    ...pages
      .filter(({ file }) => file !== CONTENTS)
      .flatMap((page) =>
        page.sections.map(({ id, title, text }, index) => ({
          url: siteName(page.file) + (index ? `#${id}` : ""),
          title,
          context: index ? page.title : "Manual",
          text,
        })),
      ),
  ];
}
