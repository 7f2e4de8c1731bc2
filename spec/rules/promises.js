/** @import { Rule } from "./nodes.js" */

const LEVELS = ["experimental", "beta", "stable"];

/** @type {Rule} */
export const maturity = () => ({
  Operation(operation, { report }) {
    const rank = LEVELS.indexOf(String(operation["x-maturity"]));
    if (rank < 0) return report({ message: `An operation needs x-maturity: ${LEVELS.join(", ")}.` });
    const earlier = operation["x-promoted-from"] ?? [];
    if (!Array.isArray(earlier) || !earlier.every((level) => LEVELS.slice(0, rank).includes(level))) {
      report({ message: "x-promoted-from must be a list of levels below the operation's x-maturity." });
    }
  },
});

/** @type {Rule} */
export const effect = () => ({
  Operation(operation, { report, key }) {
    const stated = operation["x-effect"];
    if (stated !== "read" && stated !== "write") {
      report({ message: "An operation needs x-effect: read or write. It decides what is retried." });
    } else if (stated === "read" && ["put", "patch", "delete"].includes(String(key))) {
      report({ message: `A ${String(key).toUpperCase()} changes data, so its x-effect must be write.` });
    }
  },
});
