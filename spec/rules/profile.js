/** @import { Node, Rule, Value } from "./nodes.js" */
import { at, children, nodeOf, operationsIn, parameters } from "./nodes.js";

/** @typedef {(value: unknown, name: string) => string[]} Check Gives what is wrong with the value of this name. */

const ERROR_STATUSES = Array.from({ length: 200 }, (_, index) => 400 + index);

/** @type {(what: string, passes: (value: unknown) => boolean) => Check} */
const mustBe = (what, passes) => (value, name) =>
  passes(value) ? [] : [`${name} must be ${what}, not ${value}.`];

/** @type {(what: string, pattern: RegExp) => Check} */
const text = (what, pattern) => mustBe(what, (value) => typeof value === "string" && pattern.test(value));

/** @type {(item: Check) => Check} */
const listOf = (item) => (value, name) =>
  Array.isArray(value) ? value.flatMap((each) => item(each, name)) : [`${name} must be a list.`];

/** @type {(keys: Record<string, Check>, required?: string[]) => Check} */
const objectOf =
  (keys, required = []) =>
  (value, name) => {
    if (typeof value !== "object" || !value) return [`${name} must be an object.`];
    return [...new Set([...required, ...Object.keys(value)])].flatMap(
      (key) =>
        keys[key]?.(/** @type {Value} */ (value)[key], `${name}.${key}`) ?? `${name} has no key ${key}.`,
    );
  };

const sentence = text("a sentence that ends in a full stop", /\.$/);
const variable = text("in capitals, digits and underscores", /^[A-Z][A-Z\d_]*$/);

const errorCode = objectOf(
  {
    status: mustBe("400 to 599", (value) => ERROR_STATUSES.some((status) => status === value)),
    code: text("text with no space", /^\S+$/),
    name: text("a class name that ends in Error", /^[A-Z]\w*Error$/),
    advice: sentence,
    description: sentence,
  },
  ["status", "code", "name", "advice"],
);

/**
 * @param {Node} root
 * @returns {Check}
 */
function profileCheck(root) {
  const inPaths = operationsIn(at(root, "paths")).flatMap((each) => [...parameters(each, "path").keys()]);
  const name = mustBe("a path parameter", (value) => inPaths.includes(String(value)));
  const byStatus = Object.fromEntries(ERROR_STATUSES.map((status) => [status, sentence]));
  return objectOf({
    envPrefix: variable,
    clientParameters: listOf(objectOf({ name, variable, description: sentence }, ["name"])),
    advice: objectOf({ ...byStatus, reply: sentence }),
    errorCodes: listOf(errorCode),
  });
}

/**
 * The client must know the error with which a deprecated service ends.
 * @param {Node} root
 * @returns {string[]}
 */
function unknownEndings(root) {
  const label = (/** @type {Node} */ { value }) => `${value.status} ${value.code}`;
  const known = children(at(root, "x-profile", "errorCodes")).map(([, each]) => label(each));
  return children(at(root, "tags"))
    .flatMap(([, tag]) => at(tag, "x-deprecated") ?? [])
    .map(label)
    .filter((ending) => !known.includes(ending))
    .map((ending) => `x-profile.errorCodes lacks ${ending}, which a tag's x-deprecated names.`);
}

/** @type {Rule} */
export const profile = () => ({
  Root(value, context) {
    const root = nodeOf(value, context);
    const problems = [...profileCheck(root)(value["x-profile"] ?? {}, "x-profile"), ...unknownEndings(root)];
    for (const message of problems) context.report({ message, location: root.location.child("x-profile") });
  },
});

/** @type {Rule} */
export const advice = () => ({
  SecurityScheme(scheme, { report }) {
    const check = objectOf({ 401: sentence, 403: sentence });
    for (const message of check(scheme["x-advice"] ?? {}, "x-advice")) report({ message });
  },
});
