/** @import { Rule } from "./nodes.js" */
import { children, nodeOf } from "./nodes.js";

/** @type {Rule} */
export const route = () => ({
  Paths(value, context) {
    for (const [path, item] of children(nodeOf(value, context))) {
      for (const [method, { value, location }] of children(item)) {
        const listed = `${method.toUpperCase()} ${path}`;
        if (value["x-route"] === listed) continue;
        context.report({
          message: `x-route is not ${listed}, as paths has it. Run npm run generate.`,
          location,
        });
      }
    }
  },
});

/**
 * The bundle holds each route once, in `paths`.
 * @type {Rule}
 */
export const withoutRoutes = () => ({
  Operation(operation) {
    delete operation["x-route"];
  },
});
