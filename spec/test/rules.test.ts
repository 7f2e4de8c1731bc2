import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lint, loadConfig } from "@redocly/openapi-core";
import { afterAll, expect, test } from "vitest";

const source = join(import.meta.dirname, "..");
const configPath = join(source, "redocly.yaml");
const copy = mkdtempSync(join(tmpdir(), "codesec-spec-"));
cpSync(source, copy, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
afterAll(() => rmSync(copy, { recursive: true }));

/** The real configuration, less every other rule: together those are most of a lint's time. */
async function configWithOnly(rule) {
  const config = await loadConfig({ configPath });
  config.skipRules(Object.keys(config.rules.oas3_1).filter((each) => each !== rule));
  return config;
}

/** A rule's problems in a copy of the real spec, with one piece of one file replaced. */
async function problemsAfter(rule, { file, from, to }) {
  const config = await configWithOnly(rule);
  const path = join(copy, `${file}.yaml`);
  const original = readFileSync(path, "utf8");
  writeFileSync(path, original.replace(from, to));
  const problems = await lint({ ref: join(copy, "openapi.yaml"), config }).finally(() =>
    writeFileSync(path, original),
  );
  return problems.map(({ severity, ruleId, message }) => `${severity} ${ruleId}: ${message}`);
}

test("the spec as it stands has no problem", async () => {
  const config = await loadConfig({ configPath });
  expect(await lint({ ref: join(copy, "openapi.yaml"), config })).toEqual([]);
});

const LIST = "operations/listProjects";
const BULK = "operations/bulkEditProjects";
const VERSIONS = "schemas/supply-chain";

test.each([
  ["codesec/maturity", "needs x-maturity", LIST, "x-maturity: experimental", ""],
  ["codesec/maturity", "needs x-maturity", LIST, "x-maturity: experimental", "x-maturity: alpha"],
  ["codesec/maturity", "x-promoted-from must be", LIST, "x-effect:", "x-promoted-from: [beta]\nx-effect:"],
  ["codesec/effect", "needs x-effect", LIST, "x-effect: read", ""],
  ["codesec/effect", "must be write", BULK, "x-effect: write", "x-effect: read"],
  ["codesec/examples", "needs an example", LIST, "example:\n        pageSize", "x-was:\n        pageSize"],
  [
    "codesec/examples",
    "needs an example",
    LIST,
    "example:\n          projects",
    "x-was:\n          projects",
  ],
  ["codesec/examples", "needs an example", "parameters", 'example: "301"', ""],
  [
    "codesec/field-description",
    "tags needs a description",
    "schemas/projects",
    "description: The tags on the project.",
    "",
  ],
  ["codesec/pagination", "cursor must name .* not cursor", LIST, "cursor: pageToken", "cursor: cursor"],
  [
    "codesec/pagination",
    "cursor must name .* not cursor",
    "operations/listUnreadNotifications",
    "name: cursor",
    "name: page",
  ],
  ["codesec/pagination", "items must name .* not project", LIST, "items: projects", "items: project"],
  [
    "codesec/pagination",
    "items must name a field of type array",
    LIST,
    "items: projects",
    "items: pageToken",
  ],
  ["codesec/pagination", "pageSize must name .* not limit", LIST, "pageSize: pageSize", "pageSize: limit"],
  [
    "codesec/pagination",
    "next must name .* not after",
    LIST,
    "items: projects",
    "items: projects\n  next: after",
  ],
  [
    "codesec/pagination",
    "total must name .* not all",
    LIST,
    "items: projects",
    "items: projects\n  total: all",
  ],
  ["codesec/pagination", "needs a field with a maximum", LIST, "maximum: 3000", ""],
  [
    "codesec/pagination",
    "hasMore must name .* not more",
    "operations/listLockfiles",
    "hasMore: hasMore",
    "hasMore: more",
  ],
  [
    "codesec/pagination",
    "has no key hasmore",
    "operations/listLockfiles",
    "hasMore: hasMore",
    "hasmore: hasMore",
  ],
  ["codesec/bulk", "filter must name .* not filter", BULK, "filter: filters", "filter: filter"],
  ["codesec/bulk", "with x-filter", BULK, /filter: filters\n.*/, "filter: change"],
  ["codesec/bulk", "modifiers must name .* not invert", BULK, "[invertSearch]", "[invert]"],
  ["codesec/bulk", "errors must name .* not failures", BULK, "errors: errors", "errors: failures"],
  [
    "codesec/id-from",
    "not listProjects and projects..\\.key",
    "parameters",
    "projects[].id",
    "projects[].key",
  ],
  [
    "codesec/id-from",
    "not syncProject",
    "parameters",
    /listProjects\n.*/,
    "syncProject\n      field: repo.id",
  ],
  ["codesec/bulk", "has no key optional", BULK, "errors: errors", "errors: errors\n  optional: true"],
  ["codesec/bulk", "true or false", BULK, "errors: errors", "errors: errors\n  filterOptional: maybe"],
  [
    "codesec/switch",
    "boolean field beside tags",
    "schemas/projects",
    "x-switch: updateTags",
    "x-switch: update",
  ],
  [
    "codesec/switch",
    "boolean field beside tags",
    "schemas/projects",
    "x-switch: updateTags",
    "x-switch: aiScans",
  ],
  ["codesec/wait", "must name a field", "operations/getSbomExport", "status: status", "status: state"],
  [
    "codesec/wait",
    "mean success",
    "operations/getSbomExport",
    "done: [SBOM_EXPORT_STATUS_COMPLETED]",
    "done: []",
  ],
  ["codesec/refuse", "a regular expression", VERSIONS, "pattern: '", "pattern: '("],
  ["codesec/refuse", "a pattern and a reason", VERSIONS, 'reason: "must', 'why: "must'],
  ["codesec/refuse", "only on a string", VERSIONS, /(exactVersion:\s+type:) string/, "$1 number"],
  ["codesec/profile", "has no key prefix", "openapi", "envPrefix:", "prefix:"],
  ["codesec/profile", "envPrefix must be", "openapi", "envPrefix: CODESEC", "envPrefix: code-sec"],
  [
    "codesec/profile",
    "a path parameter, not deployment\\.",
    "openapi",
    "name: deploymentId",
    "name: deployment",
  ],
  ["codesec/profile", "variable must be", "openapi", "variable: CODESEC_", "variable: codesec "],
  ["codesec/profile", "advice has no key 200", "openapi", '"404": Check', '"200": Check'],
  ["codesec/profile", "advice.reply must be a sentence", "openapi", "codesec-drift.", "codesec-drift"],
  ["codesec/profile", "status must be", "openapi", "- status: 410", "- status: gone"],
  ["codesec/profile", "name must be", "openapi", "name: DeploymentMigratedError", "name: migrated"],
  ["codesec/profile", "lacks 410 DEPLOYMENT_MIGRATED", "openapi", "code: DEPLOYMENT_MIGRATED", "code: MOVED"],
  ["codesec/advice", "x-advice has no key 404", "openapi", '"403": This', '"404": This'],
  ["codesec/advice", "x-advice.401 must be a sentence", "openapi", /"401": This.*/, '"401": 7'],
  ["codesec/route", "x-route is not POST /api/v2", LIST, "x-route: POST", "x-route: PUT"],
  ["codesec/path-id", "deploymentId must have x-path-id", BULK, "x-path-id: true", ""],
  ["codesec/assumption", "needs a keyword", LIST, "keyword: required", "keyword: pattern"],
  ["codesec/assumption", "and a reason", LIST, "reason:", "why:"],
  ["no-invalid-media-type-examples", "must be <= 3000", LIST, "pageSize: 100", "pageSize: 5000"],
])("%s fires with “%s”", async (rule, message, file, from, to) => {
  const problems = await problemsAfter(rule, { file, from, to });
  expect(problems).toContainEqual(expect.stringMatching(new RegExp(`^error ${rule}: .*${message}`)));
});
