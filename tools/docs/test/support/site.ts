import { ROOT } from "../../src/repository.ts";
import { buildSite } from "../../src/site/site.ts";
import { api } from "./manual.ts";

/** The real site, built once for all the test files of a process. */
export const site = await buildSite(ROOT, api);
