/** @import { Rule, Value } from "./nodes.js" */
import { jsonFields, nodeOf, successes } from "./nodes.js";

/** @type {Rule} */
export const wait = () => ({
  Operation(operation, context) {
    if (!operation["x-wait"]) return;
    const { status, done, failed = [], message, ...unknown } = /** @type {Value} */ (operation["x-wait"]);
    const report = (/** @type {string} */ problem) => context.report({ message: `x-wait${problem}.` });
    for (const key of Object.keys(unknown)) report(` has no key ${key}`);
    if (operation["x-effect"] !== "read") report(" needs a read, since the call is repeated");
    const fields = jsonFields(successes(nodeOf(operation, context))[0]);
    for (const [key, name] of Object.entries({ status, ...(message !== undefined && { message }) })) {
      if (!fields.has(String(name).replace(/\..*/, "")))
        report(`.${key} must name a field of the response, not ${name}`);
    }
    if (!Array.isArray(done) || !done.length) report(".done must list the values that mean success");
    if (!Array.isArray(failed)) report(".failed must list the values that mean failure");
  },
});
