import { expect, test } from "vitest";
import { checkProvider, DriftError } from "../src/index.ts";
import {
  api,
  bodyOf,
  diff,
  file,
  generated,
  integer,
  json,
  object,
  ourSpec,
  ref,
  report,
  string,
} from "./documents.ts";

const provider = (edit, ...args) => report("provider", file(ourSpec(edit)), ...args);
const breaking = ({ lines }) => lines.filter((line) => line.startsWith("breaking"));

test("our own spec fits itself", async () => {
  expect(await provider()).toMatchObject({ status: 0, findings: [] });
});

test("an operation that comes to need a user's JWT breaks programs with an API token", async () => {
  const edit = ({ operation }) =>
    Object.assign(operation("listProjects"), { security: [{ PlatformJWT: [] }] });
  expect(await provider(edit)).toMatchObject({
    status: 1,
    lines: [
      "breaking listProjects (experimental): authentication now needs PlatformJWT in place of PlatformWebToken",
    ],
  });
});

test("a removed field is named for each of our operations that returns it", async () => {
  expect(await provider(({ schemas }) => delete schemas.Project.properties.tags)).toMatchObject({
    status: 1,
    lines: [
      "breaking listProjects (experimental): response field projects[].tags was removed",
      "breaking getProject (experimental): response field project.tags was removed",
    ],
  });
});

test("our operations are found by method and path shape among others, over several documents", async () => {
  const theirs = JSON.parse(
    JSON.stringify(ourSpec())
      .replaceAll("{deploymentId}", "{org}")
      .replaceAll('"name":"deploymentId"', '"name":"org"')
      .replaceAll('"operationId":"', '"operationId":"Service_'),
  );
  const paths = Object.entries(theirs.paths);
  const first = { ...theirs, paths: { ...Object.fromEntries(paths.slice(0, 9)), ...api().paths } };
  const second = {
    ...theirs,
    servers: [{ url: "https://example.com/api" }],
    paths: Object.fromEntries(paths.slice(9).map(([path, item]) => [path.replace("/api", ""), item])),
  };
  expect(await report("provider", file(first), file(second))).toMatchObject({ status: 0, findings: [] });
  expect((await report("provider", file(first))).lines).toContain(
    "breaking listNotificationWebhooks (experimental): operation was removed",
  );
});

test("damage to other operations does no harm, and damage to ours is exit 2", async () => {
  const others = ({ paths, schemas }) => {
    Object.assign(schemas, { Loop: ref("Loop") });
    Object.assign(paths, { "/a": "soon", "/b": { get: null, put: { requestBody: json(ref("Loop")) } } });
    paths["/api/survey/submit"].get = 7;
  };
  expect(await provider(others)).toMatchObject({ status: 0, findings: [] });
  expect(await provider(({ paths }) => Object.assign(paths["/api/survey/submit"], { post: 7 }))).toEqual({
    status: 2,
    stderr: expect.stringContaining("post /api/survey/submit is not an object"),
  });
});

test("an operation that two documents describe must fit both", async () => {
  const changed = file(ourSpec(({ schemas }) => delete schemas.CodeSnippet.properties.content));
  expect((await report("provider", file(ourSpec()), changed, changed)).lines).toEqual([
    "breaking getIssueCodeSnippets (experimental): response field codeSnippets[].content was removed",
  ]);
});

// biome-ignore format: a table
test.each([
  ["a response's required list", ({ schemas }) => delete schemas.Project.required],
  ["a request's required list", ({ operation }) => bodyOf(operation("submitSurveyResponse").requestBody).required.push("data")],
  ["a field's type", ({ operation }) => Object.assign(bodyOf(operation("syncProject").requestBody).properties.repoId, integer)],
  ["a parameter's existence", ({ operation }) => operation("listUnreadNotifications").parameters.pop()],
  ["the error body", ({ schemas }) => Object.assign(schemas.ErrorBody, object({ code: integer }))],
  ["a response field's type", ({ operation }) => Object.assign(bodyOf(operation("createCombinedTask").responses[200]).properties.groupId, integer)],
])("an assumption about %s is skipped by provider, and not by diff", async (_, edit) => {
  expect(breaking(await provider(edit))).toEqual([]);
  expect((await report("diff", file(ourSpec()), file(ourSpec(edit)))).status).toBe(1);
});

// biome-ignore format: a table
test.each([
  ["what we leave free-form", ({ operation }) => Object.assign(bodyOf(operation("submitSurveyResponse").requestBody).properties.data, object({ a: string }, { required: ["a"] }))],
  ["the full list of an enum that we know in part", ({ schemas }) => Object.assign(schemas, { ReviewCommentContentType: { enum: ["REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM", "OTHER"] } })],
  ["requiring an id that the SDK always sends", ({ operation }) => Object.assign(bodyOf(operation("addDeploymentUser").requestBody), { required: ["deploymentId"] })],
])("%s breaks nothing", async (_, edit) => {
  expect(breaking(await provider(edit))).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ["getProject (experimental): response field project was removed", ({ operation }) => Object.assign(operation("getProject").responses[200], json(object({})))],
  ["getProject (experimental): response field project.id changed type from integer to string", ({ schemas }) => Object.assign(schemas.Project.properties.id, string)],
  ["listProjects (experimental): request field pageSize had maximum tightened from 3000 to 100", ({ operation }) => Object.assign(bodyOf(operation("listProjects").requestBody).properties.pageSize, { maximum: 100 })],
  ["listProjects (experimental): request field pageSize is now required", ({ operation }) => Object.assign(bodyOf(operation("listProjects").requestBody), { required: ["pageSize"] })],
  ["submitSurveyResponse (experimental): request field team was added as required", ({ operation }) => { const body = bodyOf(operation("submitSurveyResponse").requestBody); body.properties.team = string; body.required.push("team"); }],
  ["listUnreadNotifications (experimental): query parameter cursor changed type from string to integer", ({ operation }) => Object.assign(operation("listUnreadNotifications").parameters.at(-1), { schema: integer })],
  ["createCombinedTask (experimental): response media type application/json was removed", ({ operation }) => Object.assign(operation("createCombinedTask").responses[200], { content: { "text/csv": {} } })],
  ["getProject (experimental): response media type application/json was removed", ({ operation }) => delete operation("getProject").responses[200].content],
  ["getBacklogByProduct (beta): maturity was lowered from beta to experimental", ({ operation }) => Object.assign(operation("getBacklogByProduct"), { "x-maturity": "experimental" })],
])("an assumption nearby does not hide that %s", async (message, edit) => {
  expect(breaking(await provider(edit))).toContain(`breaking ${message}`);
});

test("a success status that is an assumption is skipped, and the fields below it are not", async () => {
  const guess = { "x-assumption": { keyword: "status", reason: "It is not documented." } };
  const [ours, theirs] = [
    { 200: { ...json(object({ a: string })), ...guess } },
    { 201: json(object({})) },
  ].map((responses) => api({ responses }));
  const rules = ({ findings }) => findings.map(({ rule }) => rule);
  expect(rules(await report("provider", file(theirs), "--api", generated(ours)))).toEqual([
    "field-removed",
    "status-added",
  ]);
  expect(rules(await diff(ours, theirs))).toContain("status-removed");
});

test("the provider's own assumptions hide nothing", async () => {
  const edit = ({ schemas }) =>
    Object.assign(schemas.Project.properties.url, integer, { "x-assumption": { keyword: "type" } });
  expect((await provider(edit)).status).toBe(1);
});

test("the library rejects with a DriftError when it cannot check", async () => {
  await expect(checkProvider([])).rejects.toThrow(DriftError);
  await expect(checkProvider([file("")])).rejects.toThrow(DriftError);
});

test("a route that our spec lacks is looked for, and the report says that this is all", async () => {
  const things = ({ paths }) => Object.assign(paths, api({}, { path: "/api/things/{id}" }).paths);
  const flags = ["--operations", "getProject,POST /api/things/{thingId}"];
  expect(await provider(things, ...flags)).toMatchObject({
    status: 0,
    checked: ["getProject"],
    skipped: [
      { operationId: "POST /api/things/{thingId}", reason: expect.stringContaining("the provider has it") },
    ],
  });
  expect(await provider(undefined, ...flags)).toMatchObject({
    status: 1,
    lines: ["breaking POST /api/things/{thingId}: operation was removed"],
  });
});
