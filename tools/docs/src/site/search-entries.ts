import type { Entry } from "../browser/search-index.ts";
import { CONTENTS } from "../manual/files.ts";
import type { Page } from "../manual/pages.ts";
import type { Api } from "../repository.ts";
import { operationUrl, typeUrl } from "./reference.ts";
import { siteName } from "./urls.ts";
import { vocabulary } from "./vocabulary.ts";

/** What one search covers: each operation, each type, and each section of each page. */
export function searchEntries(api: Api, pages: Page[]): Entry[] {
  const { types, replies } = vocabulary(api);
  return [
    ...api.operations.map((operation) => {
      const { name, method, path, maturity, summary, description, tags, inputs } = operation;
      const reply = replies.get(name);
      return {
        url: operationUrl(operation),
        title: `${summary} (${name})`,
        context: `${tags[0]} · ${method} ${path}`,
        text: describe(description, { Input: inputs.map((input) => input.name) }),
        mentions: describe("", { Reply: reply?.fields, Values: reply?.values }),
        maturity,
      };
    }),
    ...types.map(({ name, description, fields, values }) => ({
      url: typeUrl(name),
      title: name,
      context: "Type",
      text: describe(description, { Fields: fields, Values: values }),
    })),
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

function describe(description: string | undefined, lists: Record<string, string[] | undefined>): string {
  const sentences = Object.entries(lists).map(
    ([label, names]) => names?.length && `${label}: ${[...new Set(names)].join(", ")}.`,
  );
  return [description?.replaceAll("`", "").trim(), ...sentences].filter(Boolean).join(" ");
}
