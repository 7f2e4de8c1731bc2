import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { loadApi } from "../src/repository.ts";
import { referenceDocument } from "../src/site/reference.ts";
import { codeSamples } from "../src/site/sample.ts";
import { AWKWARD, madeUpApi } from "./support/made-up-api.ts";

const api = await loadApi();
const shown = referenceDocument(api);
const operation = (id) =>
  Object.values(shown.paths)
    .flatMap(Object.values)
    .find(({ operationId }) => operationId === id);

test("each operation has its maturity first among its badges, and the SDK's sample before the command and curl", () => {
  for (const { name: id, maturity } of api.operations) {
    expect(operation(id)["x-badges"][0].name).toBe(maturity);
    const [sdk, command, curl] = operation(id)["x-codeSamples"];
    expect(sdk.source).toMatch(
      new RegExp(`${id} } from "@codesec/sdk${maturity === "stable" ? "" : `/${maturity}`}"`),
    );
    expect(command.source).toMatch(/^codesec [a-z-]+ [a-z-]+/);
    expect(curl.source).toMatch(/^curl /);
  }
});

test("a level that the provider does not state is marked as assumed", () => {
  expect(operation("createMemory").description).toContain("[Assumed]");
  expect(operation("getProject").description).not.toContain("Assumed");
});

test("an open enum is a string with its known values, and a closed one keeps its list", () => {
  const { ScanStatus, ProjectStatus } = shown.components.schemas;
  expect(ScanStatus).toEqual({
    type: "string",
    description: expect.stringContaining("Known values: `SCAN_STATUS_RUNNING`."),
  });
  expect(ProjectStatus).toEqual(api.document.components.schemas.ProjectStatus);
});

test("a field that describes an open enum in its own words still shows the values", () => {
  expect(JSON.stringify(shown)).toContain(
    "The role that users get by default. Known values: `ORG_ROLE_ADMIN`.",
  );
});

test("a tag with no operation is named once in the introduction, and has no section", () => {
  const used = new Set(api.operations.flatMap(({ tags }) => tags));
  const unused = api.document.tags.map(({ name }) => name).filter((name) => !used.has(name));
  const [, line, deprecated] = shown.info.description.split("## Other services")[1].trim().split("\n\n");

  expect(new Set(shown.tags.map(({ name }) => name))).toEqual(used);
  expect([...line.split(" · "), ...deprecated.match(/(?<=- \*\*)[^.]+/g)].sort()).toEqual(unused.sort());
  expect(deprecated).toContain("DEPLOYMENT_MIGRATED");
});

test("a stable operation is imported from the root", () => {
  const [sdk] = codeSamples(madeUpApi, madeUpApi.operations[0]);
  expect(sdk.source).toContain('import { createClient, addBook } from "@codesec/sdk";');
});

test.skipIf(process.platform === "win32")("a shell hands curl the example's text unchanged", () => {
  const [, , curl] = codeSamples(madeUpApi, madeUpApi.operations[0]);
  const env = { ...process.env, CODESEC_BASE_URL: "https://example.com", CODESEC_TOKEN: "t" };
  const script = `curl() { printf '%s\\0' "$@"; }\n${curl.source}`;
  const args = execFileSync("sh", ["-c", script], { env, encoding: "utf8" }).split("\0").slice(0, -1);

  expect(JSON.parse(args.pop())).toEqual({ title: AWKWARD });
  expect(args).toEqual([
    ...["--request", "POST", "https://example.com/shelves/it's%2Fnew/books?note=a%26b"],
    ...["--header", "Authorization: Bearer t", "--header", "Content-Type: application/json", "--data-raw"],
  ]);
});
