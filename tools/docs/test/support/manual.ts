import { readPages } from "../../src/manual/pages.ts";
import { loadApi, ROOT } from "../../src/repository.ts";

// The real manual and API, read once for all the test files of a process.
export const pages = readPages(ROOT);
export const api = await loadApi();
