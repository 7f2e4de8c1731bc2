/** @import { Rule } from "./nodes.js" */
import { at, children, nodeOf, operationsIn } from "./nodes.js";

const UNDESCRIBED = "No endpoint of this service is described here.";

/**
 * Says which services have no operation, so that a tag's first one needs no edit to the tag.
 * @type {Rule}
 */
export const undescribedTags = () => ({
  Root(value, context) {
    const root = nodeOf(value, context);
    const used = operationsIn(at(root, "paths")).flatMap((operation) => operation.value.tags);
    for (const [, { value: tag }] of children(at(root, "tags"))) {
      if (used.includes(tag.name)) tag.description ??= `The ${tag.name} service.`;
      else tag.description = [tag.description ?? [], UNDESCRIBED].flat().join(" ");
    }
  },
});
