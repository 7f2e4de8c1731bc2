/** @import { Context, Node, Rule, Value } from "./nodes.js" */
import { at, fields, jsonFields, nodeOf, parameters, successes } from "./nodes.js";

/**
 * Makes a check that one key of an extension names a field of the right type.
 * @param {string} extension
 * @param {Context} context
 * @returns {(key: string, name: unknown, side: Map<string, Node>, types: string[]) => Node | undefined}
 */
function fieldCheck(extension, { report, location }) {
  return (key, name, side, types) => {
    const field = side.get(String(name));
    if (field && types.includes(String(field.value.type))) return field;
    const known = [...side.keys()].join(", ") || "none";
    report({
      message: `${extension}.${key} must name a field of type ${types.join(" or ")}, not ${name}. The fields are: ${known}.`,
      location: location.child(extension),
    });
    return undefined;
  };
}

/**
 * @param {Value} value
 * @param {Context} context
 * @returns {{ request: Map<string, Node>, response: Map<string, Node> }}
 */
function sides(value, context) {
  const operation = nodeOf(value, context);
  return {
    request: new Map([...parameters(operation, "query"), ...jsonFields(at(operation, "requestBody"))]),
    response: jsonFields(successes(operation)[0]),
  };
}

/** @type {Rule} */
export const pagination = () => ({
  Operation(operation, context) {
    if (!operation["x-pagination"]) return;
    const { style, firstPage, cursor, next, items, hasMore, total, pageSize, ...unknown } =
      /** @type {Value} */ (operation["x-pagination"]);
    const { request, response } = sides(operation, context);
    const check = fieldCheck("x-pagination", context);
    check("cursor", cursor, request, ["string", "integer"]);
    if (style === undefined) check(next ? "next" : "cursor", next ?? cursor, response, ["string", "integer"]);
    else if (style !== "page" || !Number.isInteger(firstPage)) {
      context.report({ message: "x-pagination.style must be page, with a whole number in firstPage." });
    }
    check("items", items, response, ["array"]);
    if (hasMore !== undefined) check("hasMore", hasMore, response, ["boolean"]);
    if (total !== undefined) check("total", total, response, ["integer"]);
    const size = pageSize === undefined ? undefined : check("pageSize", pageSize, request, ["integer"]);
    if (size && style === undefined && size.value.maximum === undefined) {
      context.report({
        message: "x-pagination.pageSize needs a field with a maximum: pagination asks for it.",
      });
    }
    for (const key of Object.keys(unknown)) context.report({ message: `x-pagination has no key ${key}.` });
  },
});

/** @type {Rule} */
export const bulk = () => ({
  Operation(operation, context) {
    if (!operation["x-bulk"]) return;
    // The model checks the other keys, for every API, when it generates. These are the spec's own stricter rules.
    const {
      filter,
      modifiers = [],
      errors,
      filterOptional = false,
      selectors,
      changes,
      limit,
      ...unknown
    } = /** @type {Value} */ (operation["x-bulk"]);
    for (const key of Object.keys(unknown)) context.report({ message: `x-bulk has no key ${key}.` });
    if (typeof filterOptional !== "boolean") {
      context.report({ message: "x-bulk.filterOptional must be true or false." });
    }
    const { request, response } = sides(operation, context);
    const check = fieldCheck("x-bulk", context);
    if (errors !== undefined) check("errors", errors, response, ["array"]);
    if (selectors) return;
    const schema = check("filter", filter, request, ["object"]);
    if (!schema) return;
    if (!schema.value["x-filter"])
      context.report({ message: "x-bulk.filter must name a schema with x-filter." });
    for (const name of [modifiers].flat()) check("modifiers", name, fields(schema), ["boolean", "string"]);
  },
});

/** @type {Rule} */
export const pathId = () => ({
  Operation(value, context) {
    const operation = nodeOf(value, context);
    const inPath = parameters(operation, "path");
    for (const [name, field] of jsonFields(at(operation, "requestBody"))) {
      if (inPath.has(name) === Boolean(field.value["x-path-id"])) continue;
      context.report({
        message: `The body field ${name} must have x-path-id if, and only if, the path has {${name}}.`,
        location: field.location,
      });
    }
  },
});
