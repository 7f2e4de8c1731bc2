import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportSboms } from "@codesec/jobs";
import { createClient } from "@codesec/sdk";
import { expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";

const dependencies = [{ name: "lodash", version: "4.17.20" }];
const projects = [
  { name: "web", tags: ["tier-1"], dependencies },
  { name: "api", dependencies },
  { name: "app", tags: ["tier-1"], dependencies },
];

async function exporting() {
  const context = await deployment(projects);
  const out = join(context.cwd, "sboms");
  const sbom = (...args) => context.job("sbom", "--out", "sboms", ...args);
  return { ...context, out, sbom, read: (name) => readFileSync(join(out, name), "utf8") };
}

test.each([
  [["--id", "43"], ["43.json"]],
  [
    ["--tag", "tier-1"],
    ["42.json", "44.json"],
  ],
  [
    ["--all", "--cyclonedx-version", "1.6"],
    ["42.json", "43.json", "44.json"],
  ],
])("%j writes %j", async (args, files) => {
  const { sbom, out, read } = await exporting();
  expect(await sbom(...args)).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(out)).toEqual(files);
  expect(JSON.parse(read(files[0]))).toMatchObject({
    specVersion: args[2] ?? "1.4",
    components: dependencies,
  });
});

test("it works on the sandbox, and shows progress on a terminal", async () => {
  const { cwd } = await exporting();
  const { code, stderr } = await runJob("sbom", ["--sandbox", "--id", "42", "--out", "sboms"], {
    cwd,
    isTTY: true,
  });
  expect([code, stderr]).toEqual([0, expect.stringContaining("Exporting SBOMs")]);
});

test("the link is fetched as it was signed, and followed, with neither the token nor the client's headers", async () => {
  const { sandbox, out } = await exporting();
  const downloadUrl = "https://files.test/a%2Fb/42.json?X-Credential=a%2Fb&X-Signature=c+d%3D&empty";
  sandbox.inject("getSbomExport", { body: { status: "SBOM_EXPORT_STATUS_COMPLETED", downloadUrl } });
  const downloads = [];
  const fetch = async (url, init) => {
    if (!String(url).includes("files.test")) return sandbox.fetch(url, init);
    downloads.push([String(url), JSON.stringify([...new Headers(init.headers)])]);
    if (downloads.length === 1) return Response.redirect("https://cdn.files.test/42.json");
    return Response.json({ bomFormat: "CycloneDX" });
  };
  await exportSboms(
    createClient({ ...sandbox.clientOptions, fetch, headers: { "x-gateway-key": "secret" } }),
    { ids: [42], out },
  );
  const bare = expect.not.stringMatching(/authorization|secret/);
  expect(downloads).toEqual([
    [downloadUrl, bare],
    ["https://cdn.files.test/42.json", bare],
  ]);
});

test.each([
  [
    "getSbomExport",
    { body: { status: "SBOM_EXPORT_STATUS_FAILED", errorMessage: "No full scan" } },
    "No full scan",
  ],
  ["getSbomExport", { body: { status: "SBOM_EXPORT_STATUS_COMPLETED" } }, "no link"],
  ["createSbomExport", { status: 404 }, "404"],
  ["GET /downloads/sboms/{taskToken}", { status: 403 }, "it answered 403"],
  ["GET /downloads/sboms/{taskToken}", { body: '{"bomFormat":"Cyclo' }, "not an SBOM"],
  ["GET /downloads/sboms/{taskToken}", { body: { error: "expired" } }, "not an SBOM"],
  ["GET /downloads/sboms/{taskToken}", { body: {} }, "not an SBOM"],
])(
  "when %s gives %j once, that file is left as it was, the others are written, and it exits 2",
  async (route, fault, reason) => {
    const { sandbox, sbom, out, read } = await exporting();
    mkdirSync(out);
    writeFileSync(join(out, "42.json"), "earlier");
    sandbox.inject(route, { ...fault, times: 1 });
    const { code, stdout, stderr } = await sbom("--tag", "tier-1", "--concurrency", "1", "--json");
    expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(stdout + stderr).not.toContain("signature");
    expect(JSON.parse(stdout).files.map(({ status }) => status)).toEqual(["failed", "written"]);
    expect([read("42.json"), JSON.parse(read("44.json")).bomFormat]).toEqual(["earlier", "CycloneDX"]);
  },
);

test("a second run clears what a kill left, and replaces old files unless it is told to keep them", async () => {
  const { sbom, out, read } = await exporting();
  mkdirSync(out);
  writeFileSync(join(out, "42.json"), "earlier");
  mkdirSync(join(out, ".codesec-partial"));
  writeFileSync(join(out, ".codesec-partial/44.2718281828"), '{"bom');
  await sbom("--tag", "tier-1", "--skip-existing");
  expect([readdirSync(out), read("42.json")]).toEqual([["42.json", "44.json"], "earlier"]);
  await sbom("--tag", "tier-1");
  expect(read("42.json")).toContain("CycloneDX");
});

test.each([
  [[], "Select projects"],
  [["--all", "--id", "42"], "Select projects"],
  [["--id", "../42"], "is not one id"],
  [["--id", "9"], "No such project: 9"],
  [["--tag", "tier-1", "--tag", "tier2"], "No project has the tag tier2"],
])("%j exits 2, and makes no folder", async (args, message) => {
  const { sbom, cwd } = await exporting();
  expect(await sbom(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual([]);
});
