// One YAML file, the one in CONTRIBUTING.md, is added to a copy of the spec. Nothing else is edited.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkProvider } from "@codesec/drift";
import { writeFiles } from "@codesec/generate";
import { generatePackages } from "@codesec/regenerate/packages";
import { createClient } from "@codesec/sdk";
import { transformSync } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { generatedPages } from "../../src/manual/generated.ts";
import { loadApi, ROOT, require } from "../../src/repository.ts";
import { pages } from "../support/manual.ts";
import { shownOperations } from "../support/reference.ts";

const ROUTE = "/api/v2/deployments/{deploymentId}/teams/{teamId}";

// From here the generated functions find the built packages.
const root = mkdtempSync(join(ROOT, "tools/docs/node_modules/.new-operation-"));
afterAll(() => rmSync(root, { recursive: true }));
const spec = join(root, "spec");
cpSync(join(ROOT, "spec"), spec, { recursive: true, filter: (path) => basename(path) !== "node_modules" });

const { blocks } = pages.find(({ file }) => file === "CONTRIBUTING.md");
writeFileSync(join(spec, "operations/getTeam.yaml"), blocks.find(({ language }) => language === "yaml").code);

// What `npm run generate` does.
execFileSync(process.execPath, [join(ROOT, "spec/assemble/cli.js"), spec]);
const output = await generatePackages(join(spec, "openapi.yaml"), root);
writeFiles(root, output);

test("the SDK has its function and its types", async () => {
  const file = join(root, "experimental.mjs");
  const source = readFileSync(join(root, "sdk/src/generated/experimental.ts"), "utf8");
  writeFileSync(file, transformSync(source, { loader: "ts" }).code);
  const { getTeam } = await import(file);
  const fetch = async (url) => Response.json({ name: url });
  const client = createClient({ baseUrl: "http://127.0.0.1:1", token: "t", deploymentId: 1, fetch });

  expect(await getTeam(client, { teamId: 7 })).toEqual({
    name: "http://127.0.0.1:1/api/v2/deployments/1/teams/7",
  });
  expect(output.files.get("types/src/generated/types.ts")).toContain("export interface GetTeamInput");
  expect(output.files.get("types/src/generated/types.ts")).toContain("export type GetTeamResult");
});

test("the reference shows it with a sample, and the manual's table has its row", async () => {
  const api = await loadApi(join(root, "types/src/generated/openapi.json"));
  expect(shownOperations(api).getTeam["x-codeSamples"][0].source).toContain(
    'await getTeam(client, { teamId: "7" })',
  );
  expect(generatedPages(api).get("docs/generated/operations.md")).toContain(`\`GET ${ROUTE}\``);
});

test("drift holds a provider's document to it", async () => {
  const without = require.resolve("@codesec/types/openapi.json");
  const findings = await checkProvider([without], { api: join(root, "types/src/generated") });
  expect(findings).toMatchObject([{ operationId: "getTeam", severity: "breaking" }]);
});
