import type { Entry } from "@codesec/site";
import { CONTENTS } from "../manual/files.ts";
import type { Page } from "../manual/pages.ts";
import { siteName } from "./urls.ts";

// It lists the flags that the reference's own entries have, and would crowd out the guides.
const COMMANDS = "docs/generated/commands.md";

/** An entry for each section of each page. */
export function searchEntries(pages: Page[]): Entry[] {
  return pages
    .filter(({ file }) => file !== CONTENTS)
    .flatMap((page) =>
      page.sections.map(({ id, title, text, terms }, index) => ({
        url: siteName(page.file) + (index ? `#${id}` : ""),
        title,
        context: index ? page.title : "Manual",
        // The READMEs are mostly for contributors.
        weight: page.file.startsWith("docs/") ? 1 : 0.5,
        ...(page.file === COMMANDS ? { text: "", mentions: text } : { text, defines: terms.join(" ") }),
      })),
    );
}
