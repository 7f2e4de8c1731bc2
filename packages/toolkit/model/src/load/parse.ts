import { binaryTag, CORE_SCHEMA, loadAll, mergeTag, omapTag, pairsTag, setTag } from "js-yaml";
import { messageOf } from "../error.ts";
import { limits } from "../limits.ts";

// Without timestamps, so that an unquoted date stays text.
const schema = CORE_SCHEMA.withTags(mergeTag, binaryTag, omapTag, pairsTag, setTag);

const tooDeep = (): Error => new Error(`is nested past the depth limit of ${limits.depth} levels`);
const tooManyAliases = (): Error =>
  new Error(`its YAML aliases expand past the limit of ${limits.aliasValues} values`);

export function parse(source: string): unknown {
  const start = source.trimStart()[0];
  if (start === undefined) throw new Error("is empty");
  if (start === "<") throw new Error("is an HTML or XML page, not an OpenAPI document");
  const json = start === "{" && parseJson(source);
  // JSON has no aliases, and its depth is much cheaper to measure.
  if (json && isDeeperThan(json, limits.depth)) throw tooDeep();
  if (json) return json;
  const value = parseAsYaml(source);
  if (value === null) throw new Error("is empty");
  checkLimits(value);
  return value;
}

// Only a shortcut: JSON is YAML too, and the YAML parser's errors have a line and a column.
function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

function parseAsYaml(source: string): unknown {
  try {
    const options = { schema, maxDepth: limits.depth + 1, maxTotalMergeKeys: limits.aliasValues };
    const [document = null, ...others] = loadAll(source, options);
    if (others.length > 0) throw new Error("expected a single document in the stream, but found more");
    return document;
  } catch (error) {
    const reason = messageOf(error).split("\n")[0] ?? "";
    if (reason.includes("maxDepth")) throw tooDeep();
    if (reason.includes("maxTotalMergeKeys")) throw tooManyAliases();
    throw new Error(`is not valid YAML or JSON: ${reason}`);
  }
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === "object" && isDeeperThan(child, levels - 1)) return true;
  }
  return false;
}

/** Measures the document as if its aliases were written out, without writing them out. */
export function checkLimits(root: unknown): void {
  const measured = new Map<object, { size: number; height: number } | undefined>();
  const scalar = { size: 1, height: 0 };
  let aliased = 0;

  function measure(value: unknown, depth: number): typeof scalar {
    if (typeof value !== "object" || value === null) return scalar;
    const known = measured.get(value);
    if (depth + (known?.height ?? 1) > limits.depth) throw tooDeep();
    if (known) {
      aliased += known.size;
      if (aliased > limits.aliasValues) throw tooManyAliases();
      return known;
    }
    if (measured.has(value))
      throw new Error("has a YAML alias inside its own anchor; use $ref for recursion");
    measured.set(value, undefined);
    const total = { size: 1, height: 1 };
    for (const child of Object.values(value)) {
      const { size, height } = measure(child, depth + 1);
      total.size += size;
      total.height = Math.max(total.height, height + 1);
    }
    measured.set(value, total);
    return total;
  }
  measure(root, 0);
}
