import { describe, expect, onTestFinished, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, attempt, call } from "./call.ts";

const list = async (sandbox, query) =>
  (await call(sandbox, "listFindings", undefined, { query: { page_size: 3000, ...query } })).findings;
const backlog = async (sandbox) => (await call(sandbox, "getBacklogByProduct")).buckets.at(-1);
const ids = (findings) => findings.map(({ id }) => id);
const seeded = createSandbox({ projects: 30 });

test("the open findings are those of the backlog, newest first, and no issue_type means sast", async () => {
  const [code, sca] = await Promise.all(
    ["sast", "sca"].map((issue_type) => list(seeded, { issue_type, status: "open" })),
  );
  expect(await backlog(seeded)).toMatchObject({ code: code.length, sca: sca.length });
  expect(Math.min(code.length, sca.length)).toBeGreaterThan(10);
  expect(await list(seeded, { status: "open" })).toEqual(code);
  const times = code.map((finding) => finding.created_at);
  expect(times).toEqual(times.toSorted().reverse());
});

test("each supply-chain finding is on the line of a dependency that its repository has", async () => {
  const rows = await allItems(seeded, "listDependencies");
  const projects = await allItems(seeded, "listProjects");
  const nameOf = (id) => projects.find((project) => String(project.id) === id).name;
  const held = new Set(
    rows.map((row) =>
      [
        nameOf(row.repositoryId),
        row.package.name,
        row.package.versionSpecifier,
        row.definedAt.path,
        row.definedAt.startLine,
      ].join(),
    ),
  );
  const findings = (await list(seeded, { issue_type: "sca" })).map(
    ({ repository, found_dependency: found, location }) =>
      [repository.name, found.package, found.version, location.file_path, location.line].join(),
  );
  expect(findings.length).toBeGreaterThan(100);
  expect(findings.filter((each) => !held.has(each))).toEqual([]);
});

test.each([
  [{ severities: "critical" }, (each) => each.severity === "critical"],
  [{ repos: "acme/payments-api" }, (each) => each.repository.name === "acme/payments-api"],
  [{ repository_ids: 43 }, (each) => each.repository.name === "acme/payments-web"],
  [{ since: 1767225600 }, (each) => each.relevant_since >= "2026-01-01"],
  [{ exposures: "always_reachable" }, (each) => each.reachability === "always reachable"],
  [{ transitivities: "transitive" }, (each) => each.found_dependency.transitivity === "transitive"],
])("the filter %j keeps what it says", async (filter, keeps) => {
  const expected = (await list(seeded, { issue_type: "sca" })).filter(keeps);
  expect(expected).not.toEqual([]);
  expect(ids(await list(seeded, { issue_type: "sca", ...filter }))).toEqual(ids(expected));
});

test("ignoring takes findings off the open list and the backlog, up to the limit, and reopening puts them back", async () => {
  const sandbox = createSandbox({ projects: 30 });
  const before = await backlog(sandbox);
  const change = { new_triage_state: "ignored", new_triage_reason: "false_positive", new_note: "Test data" };
  const result = await call(sandbox, "triageFindings", {
    issue_type: "sast",
    status: "open",
    limit: 2,
    ...change,
  });
  expect(result.num_triaged).toBe(2);
  expect(await list(sandbox, { status: "ignored" })).toMatchObject(
    result.triaged_issues.map((id) => ({ id, triage_reason: "false_positive", triage_comment: "Test data" })),
  );
  expect(await backlog(sandbox)).toMatchObject({ code: before.code - 2, sca: before.sca });
  await call(sandbox, "triageFindings", {
    issue_type: "sast",
    issue_ids: result.triaged_issues,
    new_triage_state: "reopened",
  });
  expect((await backlog(sandbox)).code).toBe(before.code);
});

test.each([
  [{}, "new_triage_state or new_note"],
  [{ new_triage_state: "fixing", new_triage_reason: "no_time" }, "new_triage_reason"],
  [{ new_note: "a", since: "yesterday" }, "since"],
])("a triage of %j is refused", async (body, message) => {
  expect(await attempt(seeded, "triageFindings", { issue_type: "sast", ...body })).toMatchObject({
    status: 400,
    message: expect.stringContaining(message),
  });
});

describe.each(["fetch", "a socket"])("an SBOM export, over %s", (transport) => {
  async function exported(body) {
    const sandbox = createSandbox({ projects: 2 });
    const target = transport === "fetch" ? sandbox : await sandbox.listen();
    if (target.close) onTestFinished(target.close);
    const { taskToken } = await call(target, "createSbomExport", { repositoryId: "43", ...body });
    const poll = () => call(target, "getSbomExport", undefined, { path: { taskToken } });
    expect(await poll()).toEqual({ status: "SBOM_EXPORT_STATUS_IN_PROGRESS" });
    return { ...(await poll()), download: target.fetch ?? fetch, base: target.baseUrl ?? target.url };
  }

  test("is downloaded from another host, which refuses a token and a wrong signature", async () => {
    const { downloadUrl, download, base } = await exported();
    expect(new URL(downloadUrl).hostname).not.toBe(new URL(base).hostname);
    const { components } = await (await download(downloadUrl)).json();
    expect(components.map(({ purl }) => purl)).toEqual([
      "pkg:npm/%40babel/core@7.26.0",
      "pkg:npm/react@18.3.1",
    ]);
    expect((await download(downloadUrl, { headers: { authorization: "Bearer sandbox-token" } })).status).toBe(
      400,
    );
    expect((await download(`${downloadUrl}0`)).status).toBe(403);
  });

  test("fails for a branch that was never scanned", async () => {
    expect(await exported({ ref: "old" })).toMatchObject({
      status: "SBOM_EXPORT_STATUS_FAILED",
      errorMessage: "There is no full scan of old",
    });
  });
});
