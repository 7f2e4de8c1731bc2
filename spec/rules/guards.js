/** @import { Rule, Value } from "./nodes.js" */
import { fields, nodeOf } from "./nodes.js";

/** @type {Rule} */
export const switched = () => ({
  Schema(value, context) {
    const siblings = fields(nodeOf(value, context));
    for (const [name, field] of siblings) {
      const named = field.value["x-switch"];
      if (named === undefined || siblings.get(String(named))?.value.type === "boolean") continue;
      context.report({
        message: `x-switch must name a boolean field beside ${name}, not ${named}.`,
        location: field.location,
      });
    }
  },
});

/** @type {Rule} */
export const refuse = () => ({
  Schema(schema, { report }) {
    if (schema["x-refuse"] === undefined) return;
    if (schema.type !== "string") report({ message: "x-refuse works only on a string." });
    const { pattern, reason, ...unknown } = /** @type {Value} */ (schema["x-refuse"] ?? {});
    if (typeof pattern !== "string" || typeof reason !== "string" || Object.keys(unknown).length > 0) {
      return report({ message: "x-refuse takes a pattern and a reason, and nothing else." });
    }
    try {
      new RegExp(pattern);
    } catch (error) {
      report({ message: `x-refuse.pattern must be a regular expression. ${error}` });
    }
  },
});
