import { NOTICE } from "@codesec/regenerate/layout";
import type { Api } from "../repository.ts";
import { assumptionsPage } from "./assumptions-page.ts";
import { commandsPage } from "./commands-page.ts";
import { operationsPage } from "./operations-page.ts";

const HEAD = `<!-- ${NOTICE} -->\n\n`;

/** The pages, by their paths from the repository's root. */
export function generatedPages(api: Api): Map<string, string> {
  return new Map([
    ["docs/generated/operations.md", HEAD + operationsPage(api)],
    ["docs/generated/commands.md", HEAD + commandsPage(api)],
    ["docs/generated/assumptions.md", HEAD + assumptionsPage(api)],
  ]);
}
