export { createSearch, type Entry } from "./browser/search-index.ts";
export { escapeHtml, oneLine } from "./escape.ts";
export { type FramedPage, framePage } from "./frame.ts";
export type { Frame, SdkSamples, SiteOptions } from "./options.ts";
export { buildSite, type Site } from "./site.ts";
export { operationUrl } from "./urls.ts";
