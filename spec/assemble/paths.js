import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, stringify } from "yaml";

const NOTICE = "# Generated from the x-route of each file in operations/ by `npm run generate`. Do not edit.";
const ROUTE = /^(GET|PUT|POST|DELETE|OPTIONS|HEAD|PATCH|TRACE) (\/\S*)$/;

/**
 * The text of `generated/paths.yaml` for the spec in `folder`.
 * @param {string} folder
 * @returns {string}
 */
export function assemblePaths(folder) {
  /** @type {Record<string, Record<string, { $ref: string }>>} */
  const paths = {};
  for (const file of operationFiles(folder)) {
    const { method, path } = routeOf(folder, file);
    paths[path] ??= {};
    const taken = paths[path][method];
    if (taken) throw new Error(`${file} has the same x-route as ${basename(taken.$ref)}.`);
    paths[path][method] = { $ref: `../${file}` };
  }
  return `${NOTICE}\n${stringify(paths)}`;
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function operationFiles(folder) {
  const present = readdirSync(join(folder, "operations")).filter((name) => !name.startsWith("."));
  const listed = /** @type {string[]} */ (readYaml(folder, "order.yaml")).map((id) => `${id}.yaml`);
  const ordered = new Set([...listed.filter((name) => present.includes(name)), ...present.sort()]);
  return [...ordered].map((name) => `operations/${name}`);
}

/**
 * @param {string} folder
 * @param {string} file
 * @returns {{ method: string, path: string }}
 */
function routeOf(folder, file) {
  const operation = /** @type {Record<string, unknown>} */ (readYaml(folder, file) ?? {});
  if (basename(file) !== `${operation.operationId}.yaml`) {
    throw new Error(`${file} must be named for its operationId, and end in .yaml.`);
  }
  const [, method, path] = ROUTE.exec(String(operation["x-route"])) ?? [];
  if (!method || !path) throw new Error(`${file} needs an x-route such as GET /api/teams/{teamId}.`);
  return { method: method.toLowerCase(), path };
}

/**
 * @param {string} folder
 * @param {string} file
 * @returns {unknown}
 */
function readYaml(folder, file) {
  try {
    return parse(readFileSync(join(folder, file), "utf8"));
  } catch (cause) {
    throw new Error(`${file}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
