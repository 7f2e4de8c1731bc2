import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, describe, expect, test } from "vitest";
import { agentOf, shellOf } from "./callers.ts";
import { collect, errorOf, numbered, PNG } from "./data.ts";
import { gitea, user } from "./setting.ts";

const { sdk, baseUrl, administrator } = gitea;
const { username, password } = administrator;

// Signing in: a password buys the token that every later call uses.
const withPassword = sdk.createClient({ baseUrl, token: `${username}:${password}` });
const { sha1: token } = await sdk.userCreateToken(withPassword, { username, name: "tests", scopes: ["all"] });
// A commit runs git and its hooks, which is slow on a busy machine.
const client = sdk.createClient({ baseUrl, token, timeoutMs: 300_000 });
export const giteaLogin = { baseUrl, token };
const env = { GITEA_BASE_URL: baseUrl, GITEA_TOKEN: token };

const place = { owner: username, repo: "notes" };
const placeFlags = ["--owner", place.owner, "--repo", place.repo];
// Gitea gives 30 on a page, and 50 at most, whatever is asked for.
const LABELS = numbered("Label", 65).sort();
const namesOf = (labels) => labels.map(({ name }) => name).sort();

/** What must hold of Gitea's package, against Gitea. It has no operation that streams events. */
export function giteaWorks() {
  let index: number;
  beforeAll(async () => {
    await sdk.createCurrentUserRepo(client, { name: place.repo, private: true, auto_init: true });
    await sdk.repoCreateFile(client, { ...place, filepath: "art/dot.png", content: PNG.toString("base64") });
    for (const name of LABELS) await sdk.issueCreateLabel(client, { ...place, name, color: "#00aabb" });
    ({ number: index } = await sdk.issueCreateIssue(client, { ...place, title: "Pictures" }));
  });

  /** Attachments are served outside the API. */
  async function attached({ browser_download_url }) {
    const response = await fetch(browser_download_url, { headers: { authorization: `token ${token}` } });
    return Buffer.from(await response.arrayBuffer());
  }

  describe("from code", () => {
    test("a token goes in the header, in the form that the document describes, and never in the URL", async () => {
      const { data, response } = await sdk.userGetCurrent.withResponse(client);
      expect(data.login).toBe(username);
      // Gitea adds this to its answer when a token came in the query.
      expect(response.headers.get("x-gitea-warning")).toBeNull();
      expect(response.url).not.toContain(token);

      const stranger = sdk.createClient({ baseUrl, token: "0".repeat(40) });
      expect(await errorOf(sdk.userGetCurrent(stranger))).toBeInstanceOf(sdk.AuthenticationError);
    });

    test("a token and a Sudo header are both sent", async () => {
      await sdk.adminCreateUser(client, {
        username: "grace",
        email: "grace@example.com",
        password,
        must_change_password: false,
      });
      const asGrace = client.with({ credentials: { SudoHeader: "grace" } });
      expect((await sdk.userGetCurrent(asGrace)).login).toBe("grace");
    });

    test.each([undefined, 20, 100])("a list comes whole, with a limit of %s", async (limit) => {
      expect(namesOf(await collect(sdk.issueListLabels.items(client, { ...place, limit })))).toEqual(LABELS);
    });

    test("a file is uploaded, and files are downloaded", async () => {
      const attachment = new File([PNG], "dot.png");
      expect(
        await attached(await sdk.issueCreateIssueAttachment(client, { ...place, index, attachment })),
      ).toEqual(PNG);
      expect(await sdk.repoGetRawFile(client, { ...place, filepath: "art/dot.png" })).toEqual(
        new Uint8Array(PNG),
      );
      const zip = await buffer(await sdk.repoGetArchive.stream(client, { ...place, archive: "main.zip" }));
      expect(zip.toString("latin1")).toMatch(/^PK.*notes\/art\/dot\.png/s);
    });

    test("an error has its status and the server's reason", async () => {
      const error = await errorOf(sdk.createCurrentUserRepo(client, { name: place.repo }));
      expect(sdk.createCurrentUserRepo.isError(error, 409)).toBe(true);
      expect(error.message).toContain("already exists");
    });

    test("a record is edited, sent back and deleted", async () => {
      const { id, ...label } = await sdk.orgCreate(client, { username: "guild", description: "Old" });
      const { description, full_name, website, visibility } = label;
      await sdk.orgEdit(client, {
        org: "guild",
        description: `${description} and new`,
        full_name,
        website,
        visibility,
      });
      expect(await sdk.orgGet(client, { org: "guild" })).toEqual({
        ...label,
        id,
        description: "Old and new",
      });
      await sdk.orgDelete(client, { org: "guild" });
      expect(await errorOf(sdk.orgGet(client, { org: "guild" }))).toBeInstanceOf(sdk.NotFoundError);
    });
  });

  describe("from the shell", () => {
    const { run, json } = shellOf(gitea, env);

    test("it lists every page", async () => {
      expect(namesOf(await json("issue", "list-labels", ...placeFlags))).toEqual(LABELS);
    });

    test("it uploads and downloads a file", async () => {
      writeFileSync(join(user.folder, "dot.png"), PNG);
      const sent = await json(
        "issueCreateIssueAttachment",
        ...placeFlags,
        "--index",
        index,
        "--attachment",
        "dot.png",
      );
      expect(await attached(sent)).toEqual(PNG);
      await run(["repoGetRawFile", ...placeFlags, "--filepath", "art/dot.png", "--output", "raw.png"], {
        reject: true,
      });
      expect(readFileSync(join(user.folder, "raw.png"))).toEqual(PNG);
    });
  });

  describe("for an agent", () => {
    test("it finds the operation, lists every page, sends exact bytes and sees an image", async () => {
      const agent = await agentOf(gitea, env);
      const found = await agent.answer("search_operations", { query: "create an issue" });
      expect(found.operations[0].name).toBe("issueCreateIssue");

      expect(namesOf(await agent.list("issueListLabels", place))).toEqual(LABELS);
      const base64 = PNG.toString("base64");
      const attachment = { base64, filename: "dot.png" };
      expect(
        await attached(await agent.write("issueCreateIssueAttachment", { ...place, index, attachment })),
      ).toEqual(PNG);
      const input = { ...place, filepath: "art/dot.png" };
      const { content } = await agent.call("call_read", { name: "repoGetRawFile", input });
      expect(content).toContainEqual({ type: "image", data: base64, mimeType: "image/png" });
    });
  });
}
