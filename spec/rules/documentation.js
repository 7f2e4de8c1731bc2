/** @import { Rule } from "./nodes.js" */
import { at, children, nodeOf, successes } from "./nodes.js";

/** @type {Rule} */
export const examples = () => ({
  Operation(value, context) {
    const operation = nodeOf(value, context);
    const bodies = [at(operation, "requestBody"), ...successes(operation)].flatMap((message) =>
      children(at(message, "content")),
    );
    const required = children(at(operation, "parameters")).filter(([, { value }]) => value.required);
    for (const [, { value, location }] of [...bodies, ...required]) {
      if (value.example !== undefined) continue;
      context.report({ message: "This needs an example: the SDK's samples and the mock use it.", location });
    }
  },
});

/** @type {Rule} */
export const fieldDescription = () => ({
  Schema(value, context) {
    for (const [name, field] of children(at(nodeOf(value, context), "properties"))) {
      if (field.value.description) continue;
      context.report({ message: `The field ${name} needs a description.`, location: field.location });
    }
  },
});
