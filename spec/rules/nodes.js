/**
 * @typedef {import("@redocly/openapi-core").UserContext} Context
 * @typedef {Context["location"]} Location
 * @typedef {Record<string, unknown>} Value
 * @typedef {() => Record<string, (value: Value, context: Context) => void>} Rule
 * @typedef {{ value: Value, location: Location, resolve: Context["resolve"] }} Node
 */

/**
 * @param {Value} value
 * @param {Context} context
 * @returns {Node}
 */
export function nodeOf(value, { location, resolve }) {
  return { value, location, resolve };
}

/**
 * The object at a path below `node`. Each `$ref` is resolved against the file that it stands in.
 * @param {Node | undefined} node
 * @param {string[]} path
 * @returns {Node | undefined}
 */
export function at(node, ...path) {
  const [key, ...rest] = path;
  if (!node || key === undefined) return node;
  const child = /** @type {Value | undefined} */ (node.value[key]);
  if (typeof child !== "object" || !child) return undefined;
  if (typeof child.$ref !== "string") {
    return at({ ...node, value: child, location: node.location.child(key) }, ...rest);
  }
  const target = node.resolve({ $ref: child.$ref }, node.location.source.absoluteRef);
  if (!target.location) return undefined;
  return at({ ...node, value: /** @type {Value} */ (target.node), location: target.location }, ...rest);
}

/**
 * @param {Node | undefined} node
 * @returns {[string, Node][]}
 */
export function children(node) {
  return Object.keys(node?.value ?? {}).flatMap((key) => {
    const child = at(node, key);
    return child ? [[key, child]] : [];
  });
}

/**
 * A schema's fields, those of its `allOf` parts included.
 * @param {Node | undefined} schema
 * @returns {Map<string, Node>}
 */
export function fields(schema) {
  const inherited = children(at(schema, "allOf")).flatMap(([, part]) => [...fields(part)]);
  return new Map([...inherited, ...children(at(schema, "properties"))]);
}

/**
 * @param {Node | undefined} paths
 * @returns {Node[]}
 */
export function operationsIn(paths) {
  return children(paths).flatMap(([, item]) => children(item).map(([, operation]) => operation));
}

/**
 * @param {Node} operation
 * @returns {Node[]}
 */
export function successes(operation) {
  return children(at(operation, "responses")).flatMap(([status, response]) =>
    status[0] === "2" ? [response] : [],
  );
}

/**
 * The top-level fields of a request body or a response.
 * @param {Node | undefined} message
 * @returns {Map<string, Node>}
 */
export function jsonFields(message) {
  return fields(at(message, "content", "application/json", "schema"));
}

/**
 * @param {Node} operation
 * @param {"path" | "query"} place
 * @returns {Map<string, Node>}
 */
export function parameters(operation, place) {
  const found = children(at(operation, "parameters")).filter(([, { value }]) => value.in === place);
  return new Map(
    found.map(([, parameter]) => [String(parameter.value.name), at(parameter, "schema") ?? parameter]),
  );
}
