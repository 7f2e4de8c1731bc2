/** @import { Rule, Value } from "./nodes.js" */

/** @type {Rule} */
export const assumption = () => ({
  any(node, { report, type }) {
    if (node?.["x-assumption"] === undefined) return;
    const { keyword, reason } = /** @type {Value} */ (node["x-assumption"] ?? {});
    // A response's status is its key in each operation, so it is the one keyword that the node doesn't hold.
    const covers =
      typeof keyword === "string" && (keyword in node || (keyword === "status" && type.name === "Response"));
    if (!covers || typeof reason !== "string" || !reason) {
      report({ message: "x-assumption needs a keyword that stands beside it, and a reason." });
    }
  },
});
