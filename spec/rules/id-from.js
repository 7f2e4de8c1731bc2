/** @import { Node, Rule, Value } from "./nodes.js" */
import { at, children, fields, nodeOf, operationsIn, successes } from "./nodes.js";

/**
 * Whether an operation's response has a field such as `projects[].id`.
 * @param {Node} operation
 * @param {unknown} field
 * @returns {boolean}
 */
function responseHas(operation, field) {
  let schema = at(successes(operation)[0], "content", "application/json", "schema");
  for (const step of String(field).split(/\.|(?=\[])/)) {
    schema = step === "[]" ? at(schema, "items") : fields(schema).get(step);
  }
  return schema !== undefined;
}

/** @type {Rule} */
export const idFrom = () => ({
  Paths(value, context) {
    const operations = operationsIn(nodeOf(value, context));
    const reads = operations.filter(({ value }) => value["x-effect"] === "read");
    const parameters = operations.flatMap((operation) => children(at(operation, "parameters")));
    // A shared parameter is reported once.
    for (const [{ "x-id-from": sources = [] }, location] of new Map(
      parameters.map(([, node]) => [node.value, node.location]),
    )) {
      for (const { operationId, field } of /** @type {Value[]} */ ([sources].flat())) {
        if (reads.some((read) => read.value.operationId === operationId && responseHas(read, field)))
          continue;
        context.report({
          message: `x-id-from must name a read and a field of its response, not ${operationId} and ${field}.`,
          location,
        });
      }
    }
  },
});
