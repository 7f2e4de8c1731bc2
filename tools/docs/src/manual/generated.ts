import type { Api } from "../repository.ts";
import { assumptionsPage } from "./assumptions-page.ts";
import { operationsPage } from "./operations-page.ts";

const NOTICE = "<!-- Generated from the OpenAPI document by `npm run generate`. Do not edit. -->\n\n";

/** The pages, by their paths from the repository's root. */
export function generatedPages(api: Api): Map<string, string> {
  return new Map([
    ["docs/generated/operations.md", NOTICE + operationsPage(api)],
    ["docs/generated/assumptions.md", NOTICE + assumptionsPage(api)],
  ]);
}
