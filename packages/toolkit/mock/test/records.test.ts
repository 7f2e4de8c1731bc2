import { expect, test } from "vitest";
import {
  array,
  boolean,
  collect,
  content,
  integer,
  modelOf,
  object,
  open,
  operation,
  query,
  ref,
  string,
} from "./api.ts";

const id = (name, schema = integer) => ({ name, in: "path", required: true, schema });
const paged = {
  "x-pagination": { style: "page", cursor: "page", firstPage: 1, items: "" },
  parameters: [query("page", integer)],
};
const issueDraft = object(
  { title: string, body: string, labels: array(integer), locked: { ...boolean, default: false } },
  ["title"],
);

const model = modelOf(
  {
    "/user/repos": {
      get: operation("listRepos", array(ref("Repo"))),
      post: operation("createRepo", ref("Repo"), { status: 201, body: object({ name: string }) }),
    },
    "/repos/{owner}/{repo}": {
      get: operation("getRepo", ref("Repo")),
      patch: operation("editRepo", ref("Repo"), { body: object({ name: string }) }),
      delete: operation("deleteRepo"),
    },
    "/repos/{owner}/{repo}/issues": {
      get: operation("listIssues", array(object({ id: integer, number: integer, title: string })), paged),
      post: operation("createIssue", ref("Issue"), { status: 201, body: issueDraft }),
    },
    "/repos/{owner}/{repo}/issues/{index}": {
      parameters: [id("index")],
      get: operation("getIssue", ref("Issue")),
      patch: operation("editIssue", ref("Issue"), { body: { ...issueDraft, required: [] } }),
      delete: operation("deleteIssue"),
    },
    "/repos/{owner}/{repo}/issues/{index}/comments": {
      parameters: [id("index")],
      post: operation("createComment", ref("Comment"), { body: object({ text: string }) }),
    },
    "/repos/{owner}/{repo}/issues/comments/{id}": {
      parameters: [id("id")],
      get: operation("getComment", ref("Comment")),
    },
    "/customers/{customer_id}/cards": {
      get: operation("listCards", object({ data: array(ref("Card")), total: integer, has_more: boolean })),
      post: operation("createCard", object({ card: ref("Card") }), { body: object({ card: ref("Card") }) }),
    },
    "/customers/{customer_id}/cards/{cardId}": { get: operation("getCard", object({ card: ref("Card") })) },
    "/files/{name}": {
      put: operation("putFile", object({ name: string, size: integer }), { body: object({ size: integer }) }),
      get: operation("getFile", object({ name: string, size: integer })),
      delete: operation("deleteFile"),
    },
    "/settings": {
      get: operation("getSettings", object({ theme: string, size: integer })),
      patch: operation("editSettings", undefined, { body: object({ theme: string }) }),
    },
  },
  {
    schemas: {
      Repo: object({ id: integer, name: string, owner: object({ id: integer, login: string }) }),
      Issue: object({
        id: integer,
        number: integer,
        title: string,
        body: string,
        locked: boolean,
        labels: array(object({ name: string })),
      }),
      Comment: object({ id: integer, text: string }),
      Card: object({
        id: { type: "string", format: "uuid", readOnly: true },
        customer_id: { ...string, readOnly: true },
        holder: string,
        pin: { ...string, writeOnly: true },
      }),
    },
  },
);
const web = { owner: "acme", repo: "web" };
const notFound = { status: 404 };

test("what you create can be read, listed, changed and deleted, and is then a 404", async () => {
  const { api } = open(model);
  const issue = await api.createIssue({ ...web, title: "Leak", locked: true });
  const one = { ...web, index: issue.number };
  expect(issue).toMatchObject({ title: "Leak", locked: true, labels: [] });
  expect(issue).not.toHaveProperty("body");
  expect(await api.getIssue(one)).toEqual(issue);
  expect((await api.listIssues(web))[0]).toEqual({ id: issue.id, number: issue.number, title: "Leak" });

  // The default of `locked` must not undo what was written.
  expect(await api.editIssue({ ...one, body: "Found" })).toEqual({ ...issue, body: "Found" });
  await api.editIssue({ ...one, title: "Fixed" });
  expect((await api.listIssues(web))[0].title).toBe("Fixed");

  await api.deleteIssue(one);
  for (const call of [api.getIssue, api.editIssue, api.deleteIssue])
    await expect(call(one)).rejects.toMatchObject(notFound);
  expect((await collect(api.listIssues.items(web))).map(({ id }) => id)).not.toContain(issue.id);
});

test("each seeded record can be read by the id that its list shows", async () => {
  const { api } = open(model);
  for (const { number, ...listed } of (await api.listIssues(web)).slice(0, 3))
    expect(await api.getIssue({ ...web, index: number })).toMatchObject(listed);
  for (const repo of await api.listRepos())
    expect(await api.getRepo({ owner: repo.owner.login, repo: repo.name })).toEqual(repo);
  await expect(api.getIssue({ ...web, index: 9999 })).rejects.toMatchObject(notFound);
});

test("the id of a sample is there without a create", async () => {
  expect(await open(model).api.getRepo({ owner: "owner", repo: "repo" })).toMatchObject({
    name: "repo",
    owner: { login: "owner" },
  });
});

test("a child belongs to its parent, by any route", async () => {
  const { api } = open(model);
  const { number } = await api.createIssue({ ...web, title: "Mine" });
  const comment = await api.createComment({ ...web, index: number, text: "Hello" });
  const other = { ...web, repo: "shop" };
  expect(await api.getComment({ ...web, id: comment.id })).toEqual(comment);
  await expect(api.getComment({ ...other, id: comment.id })).rejects.toMatchObject(notFound);
  await expect(api.getIssue({ ...other, index: number })).rejects.toMatchObject(notFound);
  expect((await collect(api.listIssues.items(other))).map(({ title }) => title)).not.toContain("Mine");
  await api.deleteIssue({ ...web, index: number });
  await expect(api.getComment({ ...web, id: comment.id })).rejects.toMatchObject(notFound);
});

test("a created parent starts empty, keeps its children when renamed, and takes them along when deleted", async () => {
  const { api } = open(model);
  await api.createRepo({ name: "web" });
  await expect(api.createRepo({ name: "web" })).rejects.toMatchObject({ status: 409 });
  expect(await api.listIssues(web)).toEqual([]);
  expect(await api.createIssue({ ...web, title: "First" })).toMatchObject({ number: 1 });
  expect(await api.editRepo({ ...web, name: "site" })).toMatchObject({
    name: "site",
    owner: { login: "acme" },
  });
  const site = { ...web, repo: "site" };
  await expect(api.getRepo(web)).rejects.toMatchObject(notFound);
  expect(await api.listIssues(site)).toMatchObject([{ title: "First" }]);

  await api.deleteRepo(site);
  await expect(api.listIssues(site)).rejects.toMatchObject(notFound);
  await api.createRepo({ name: "site" });
  expect(await api.listIssues(site)).toEqual([]);
});

test("envelopes are seen through, and a record has its parent's id and no write-only field", async () => {
  const { api } = open(model);
  const { card } = await api.createCard({ customer_id: "c7", card: { holder: "Ada", pin: "1234" } });
  expect(card).toEqual({ id: expect.stringMatching(/^[\da-f-]{36}$/), customer_id: "c7", holder: "Ada" });
  expect(await api.getCard({ customer_id: "c7", cardId: card.id })).toEqual({ card });
  const { data, ...around } = await api.listCards({ customer_id: "c7" });
  expect(data[0]).toEqual(card);
  expect(around).toEqual({ total: data.length, has_more: false });
});

test("a PUT creates a record at its own path, even after a delete", async () => {
  const { api } = open(model);
  for (const size of [1, 2]) {
    await api.putFile({ name: "a.txt", size });
    expect(await api.getFile({ name: "a.txt" })).toEqual({ name: "a.txt", size });
    await api.deleteFile({ name: "a.txt" });
    await expect(api.getFile({ name: "a.txt" })).rejects.toMatchObject(notFound);
  }
});

test("a setting that is changed reads back", async () => {
  const { api } = open(model);
  const before = await api.getSettings();
  await api.editSettings({ theme: "dark" });
  expect(await api.getSettings()).toEqual({ ...before, theme: "dark" });
});

test("a seed always gives the same data, and reset goes back to it", async () => {
  const { api, sandbox } = open(model, { seed: 5 });
  const seeded = await api.listRepos();
  expect(await open(model, { seed: 5 }).api.listRepos()).toEqual(seeded);
  expect(await open(model, { seed: 6 }).api.listRepos()).not.toEqual(seeded);
  await api.createRepo({ name: "web" });
  sandbox.inject("*", { status: 500 });
  sandbox.reset();
  expect(await api.listRepos()).toEqual(seeded);
  expect(sandbox.requests).toMatchObject([{ operationId: "listRepos" }]);
});

const note = object({ id: integer, title: string, draft: boolean, tags: array(string) }, [
  "id",
  "title",
  "tags",
]);
const patching = (name) =>
  operation(name, note, { requestBody: content(array({ type: "object" }), "application/json-patch+json") });
const notes = modelOf({
  "/notes": { get: operation("listNotes", array(note)) },
  "/notes/{id}": { parameters: [id("id")], get: operation("getNote", note), patch: patching("patchNote") },
  "/pinned": { get: operation("getPinned", note), patch: patching("patchPinned") },
});

test.each(["/notes/1", "/pinned"])("a JSON Patch to %s is applied whole, or refused", async (path) => {
  const { send } = open(notes);
  const read = async () => (await send(path)).json();
  const headers = { "content-type": "application/json-patch+json" };
  const patch = async (...steps) =>
    (await send(path, { method: "PATCH", headers, body: JSON.stringify(steps) })).status;
  const { draft, ...before } = await read();
  const retitle = { op: "replace", path: "/title", value: "New" };

  expect(await patch(retitle, { op: "test", path: "/id", value: -1 })).toBe(400);
  expect(await patch(retitle, { op: "add", path: "/tags/-", value: 5 })).toBe(400);
  expect(await patch(retitle, { op: "remove" })).toBe(400);
  expect(await read()).toEqual({ ...before, draft });

  expect(
    await patch(retitle, { op: "add", path: "/tags/-", value: "x" }, { op: "remove", path: "/draft" }),
  ).toBe(200);
  expect(await read()).toEqual({ ...before, title: "New", tags: [...before.tags, "x"] });
});
