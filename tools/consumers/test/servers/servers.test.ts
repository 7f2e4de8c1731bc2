import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { repoRoot } from "@codesec/release/packages";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { agentOf, shellOf } from "./support/callers.ts";
import { collect } from "./support/data.ts";
import { everyReadIsAccountedFor } from "./support/gitea-reads.ts";
import { giteaLogin, giteaWorks } from "./support/gitea-suite.ts";
import { CALLERS, lifeCycle } from "./support/life-cycle.ts";
import { gitea, shop, tripwire, user } from "./support/setting.ts";
import { shopWorks } from "./support/shop-suite.ts";

describe("a package from a served document, with no overlay", () => {
  test("no operation is skipped, and lists are paginated", () => {
    expect(gitea.summary).toMatch(/467 operations \(101 paginated\), 0 skipped/);
    expect(shop.summary).toMatch(/12 operations \(1 paginated\), 0 skipped/);
  });

  test("it brings no @codesec package, and no install looked for one", () => {
    expect(tripwire.lookups).toEqual([]);
    expect(readFileSync(join(user.folder, "package-lock.json"), "utf8")).not.toContain("@codesec");
  });

  test("its command and MCP server carry its own name, and none of ours", async () => {
    const { run } = shellOf(gitea, {});
    const agent = await agentOf(gitea, {}, ["--sandbox"]);
    const texts = [JSON.stringify([agent.host.getServerVersion(), await agent.host.listTools()])];
    for (const args of [["--help"], ["help", "issueCreateIssue"], ["completion", "bash"], ["getVersion"]]) {
      texts.push((await run(args, { all: true })).all);
    }
    for (const text of texts) {
      expect(text).toMatch(/gitea/i);
      expect(text).not.toMatch(/codesec/i);
    }
  });

  test("its types narrow errors, events and unions", async () => {
    writeFileSync(
      join(user.folder, "typed.ts"),
      readFileSync(join(import.meta.dirname, "../fixtures/servers/typed.ts")),
    );
    const tsgo = join(repoRoot, "node_modules/.bin/tsgo");
    const { stdout } = await user.run`${tsgo} --noEmit --strict --module nodenext --target es2022 typed.ts`;
    expect(stdout).toBe("");
  });
});

describe("FastAPI", shopWorks);
describe("Gitea", giteaWorks);
describe("Gitea's reads", everyReadIsAccountedFor);

describe("one script that creates, reads, lists, changes and deletes", () => {
  const logins = { Gitea: giteaLogin };
  let served: ReturnType<typeof user.run>;
  beforeAll(async () => {
    served = shellOf(gitea, {}).run(["sandbox", "--port", 0]);
    for await (const line of createInterface(served.stdout)) {
      const [baseUrl] = /http:\/\/[^\s"']+/.exec(line) ?? [];
      if (baseUrl) logins["its sandbox"] = { baseUrl, token: "any" };
      if (baseUrl) break;
    }
  });
  afterAll(async () => {
    served.kill();
    await served;
  });

  describe.each(["Gitea", "its sandbox"])("passes on %s", (server) => {
    test.each(Object.keys(CALLERS))("through the %s", async (way) => {
      await lifeCycle(await CALLERS[way](logins[server]), `from-${way}`);
    });
  });
});

describe("with no server", () => {
  test("createSandbox keeps a write, and gives pages and events", async () => {
    const { sdk, createSandbox } = shop;
    const sandbox = createSandbox();
    const client = sdk.createClient(sandbox.clientOptions);
    const { id: item_id } = await sdk.createItem(client, { name: "Urn", price: 7 });

    expect((await collect(sdk.readItems.pages(client))).length).toBeGreaterThan(2);
    expect(await collect(sdk.readItems.items(client))).toContainEqual(
      expect.objectContaining({ id: item_id, name: "Urn" }),
    );
    const [first] = await collect(sdk.watchProgress.events(client, { item_id }));
    expect(first.data).toEqual({ step: expect.any(Number), done: expect.any(Boolean) });
  });

  test("the command and the MCP server take --sandbox", async () => {
    const input = { owner: "ada", repo: "notes", title: "It jams" };
    const flags = Object.entries(input).map(([key, value]) => `--${key}=${value}`);
    expect(await shellOf(gitea, {}).json("issueCreateIssue", "--sandbox", ...flags)).toMatchObject({
      title: input.title,
    });
    const agent = await agentOf(gitea, {}, ["--sandbox"]);
    const { number: index } = await agent.write("issueCreateIssue", input);
    expect(await agent.read("issueGetIssue", { owner: "ada", repo: "notes", index })).toMatchObject({
      title: input.title,
    });
  });
});
