import { buildSite } from "@codesec/site";
import { referenceOptions } from "../../src/site/reference.ts";

/** Each operation as the reference shows it, by name. */
export function shownOperations(api) {
  const window = {};
  new Function("window", buildSite(referenceOptions(api)).get("document.js"))(window);
  const operations = Object.values(window.siteReference.document.paths).flatMap(Object.values);
  return Object.fromEntries(operations.map((operation) => [operation.operationId, operation]));
}
