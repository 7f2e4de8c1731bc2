import { setUpSearch } from "./search-dialog.ts";
import type { Entry } from "./search-index.ts";

declare const siteEntries: Entry[];

setUpSearch(siteEntries);
