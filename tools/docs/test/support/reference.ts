import { buildSite } from "@codesec/site";
import { referenceOptions } from "../../src/site/reference.ts";

/** What one of the site's scripts of data gives a browser. */
export function dataOf(site, script) {
  const window = {};
  new Function("window", site.get(script))(window);
  return Object.values(window)[0];
}

/** Each operation as the reference shows it, by name, with the target of each `$ref` where Scalar puts it. */
export function shownOperations(api) {
  const { paths, components } = dataOf(buildSite(referenceOptions(api)), "document.js").document;
  const linked = JSON.parse(JSON.stringify(paths), (_, node) =>
    node?.$ref ? { ...node, "$ref-value": components.schemas[node.$ref.split("/").at(-1)] } : node,
  );
  const operations = Object.values(linked).flatMap(Object.values);
  return Object.fromEntries(operations.map((operation) => [operation.operationId, operation]));
}
