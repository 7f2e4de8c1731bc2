import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { operationUrl } from "@codesec/site";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { api } from "../support/manual.ts";
import { repository } from "../support/repository.ts";
import { watchedPage } from "./chromium.ts";
import { eventually, goTo, search, sectionOf, site, visitSite, waitInView } from "./served-site.ts";

const { browser, open, page, sandbox, served } = await visitSite();

/** The first Tab shows a link that skips the menus, and this follows it. */
async function skipMenus(page) {
  await page.keyboard.press("Tab");
  const skip = page.locator(":focus");
  expect(await skip.innerText()).toBe("Skip to content");
  expect((await skip.boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect(await page.locator("main :focus").count()).toBe(1);
}

// First, while nothing on the home page has had the focus.
test("on the home page, the keyboard skips the menus, and Getting started is a few keys away", async () => {
  await page.getByRole("link", { name: "Getting started" }).waitFor();
  await skipMenus(page);
  const stops = [await page.locator(":focus").innerText()];
  while (stops.length < 4) {
    await page.keyboard.press("Tab");
    stops.push(await page.locator(":focus").innerText());
  }
  expect(stops).toContain("Getting started");
});

test("in the manual, the keyboard skips the menus", async () => {
  await skipMenus(await open(served, "errors.html"));
});

test("no licence stands beside the API's title, though the document has its own", async () => {
  await page.getByRole("link", { name: "Getting started" }).waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/\bMIT\b/);
  expect(JSON.parse(site.get("openapi.json")).info.license.name).toBe("MIT");
});

test("llms.txt is served as text, as is each page that it lists and llms-full.txt", async () => {
  const read = async (name) => {
    const response = await page.request.get(served + name);
    expect(response.headers()["content-type"], name).toMatch(/^text\/(plain|markdown); charset=utf-8$/);
    expect(response.status(), name).toBe(200);
    return response.text();
  };
  const index = await read(await page.getByRole("link", { name: "llms.txt" }).getAttribute("href"));
  const full = await read("llms-full.txt");
  const names = index.match(/(?<=]\()[^)#]+/g);
  expect(names).toContain("browsers.md");
  for (const name of names) expect(full).toContain((await read(name)).trim());
});

test("an operation shows its bounds, defaults, errors and known values, and its other samples", async () => {
  await goTo(page, "#tag/projects/listProjects");
  const section = sectionOf(page, "listProjects");
  await eventually(() => section.innerText()).toMatch(
    /max:\s*3000.*The default is 100.*429\s*Too many requests/s,
  );
  await section.getByRole("button", { name: "TypeScript SDK" }).click();
  await eventually(() => page.getByRole("option").allInnerTexts()).toEqual([
    "TypeScript SDK",
    "codesec",
    "curl",
  ]);
  await page.keyboard.press("Escape");

  await goTo(page, "#types/ScanStatus");
  await page.getByText("Known values: SCAN_STATUS_RUNNING").first().waitFor();
});

test.each([
  ["from disk", async (folder) => `${pathToFileURL(folder)}/`],
  [
    "under a sub-path",
    async (root) => {
      const app = new Hono().use(
        serveStatic({ root, rewriteRequestPath: (path) => path.replace("/a/b", "") }),
      );
      const host = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
      onTestFinished(() => host.close());
      await once(host, "listening");
      return `http://127.0.0.1:${host.address().port}/a/b/`;
    },
  ],
])("%s, search goes between operations and guides", async (_, publish) => {
  const page = await open(await publish(repository(Object.fromEntries(site))), "index.html");
  await page.getByRole("heading", { name: api.document.info.title }).waitFor();

  await search(page, "malware");
  await waitInView(sectionOf(page, "getMalwareProtectionSummary").getByRole("heading").first());
  await search(page, "resume after a kill");
  await waitInView(page.getByRole("heading", { name: "Resume after a kill" }));
  await search(page, "webhooks");
  await waitInView(sectionOf(page, "listNotificationWebhooks").getByRole("heading").first());
});

test("search opens from the keyboard, and says when nothing matches", async () => {
  const page = await open(served, "errors.html");
  await page.keyboard.press("/");
  await page.keyboard.type("<b>qqqq");
  expect(await page.getByRole("status").innerText()).toBe("Nothing matches “<b>qqqq”.");
  await page.keyboard.press("Escape");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("Copy puts a sample, and nothing else, on the clipboard", async () => {
  const page = await open(served, "pagination.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await page.locator("pre").first().innerText(),
  );
});

test("a search from the manual leads to a type", async () => {
  const page = await open(served, "errors.html");
  await search(page, "scmType");
  await waitInView(page.locator('[id$="/types/ScmType"]').first());
});

test.each([
  ["latestScanId", "Project"],
  ["SCAN_STATUS_RUNNING", "ScanStatus"],
])("a search for %s leads to the type that has it", async (query, type) => {
  await search(page, query);
  await waitInView(page.locator(`[id$="/types/${type}"]`).first());
});

test("a search that is a question leads to its answer", async () => {
  const page = await open(served, "errors.html");
  await search(page, "how to install");
  await page.waitForURL(/getting-started\.html#install/);
});

test("a type's link changes the address, and Back returns to the operation", async () => {
  await goTo(page, "#tag/projects/listProjects");
  const section = sectionOf(page, "listProjects");
  await section.getByRole("button", { name: "ProjectsFilter", exact: true }).click();
  await waitInView(page.locator('[id$="/types/ProjectsFilter"]').first());
  expect(page.url()).toBe(`${served}#types/ProjectsFilter`);

  await page.goBack();
  await waitInView(section.getByRole("heading").first());
  expect(page.url()).toBe(`${served}#tag/projects/listProjects`);
});

test("a heading of the manual is a link to itself", async () => {
  const page = await open(served, "errors.html");
  const heading = page.getByRole("heading", { name: "Retries", exact: true });
  await heading.getByRole("link").click();
  expect(page.url()).toBe(`${served}errors.html#retries`);
  await waitInView(heading);
});

test("a console error and a request outside the site are both caught", async () => {
  // The sandbox's own port stands for another host.
  const other = await sandbox.listen();
  onTestFinished(other.close);
  const { page, problems } = await watchedPage(browser, served);
  await page.goto(`${served}errors.html`);
  sandbox.reset();
  await page.evaluate((url) => fetch(url).catch(() => console.error("blocked")), other.url);

  await eventually(() => problems).toEqual(
    expect.arrayContaining([`outside request: ${other.url}/`, "console: blocked"]),
  );
  expect(sandbox.requests).toEqual([]);
});

test("after an arrow key, typing goes on in the search box", async () => {
  const page = await open(served, "errors.html");
  await page.keyboard.press("/");
  await page.keyboard.type("list");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type(" lockfiles");
  expect(await page.getByRole("searchbox").inputValue()).toBe("list lockfiles");
});

test("a search leads to a section of the home page", async () => {
  const page = await open(served, "errors.html");
  await search(page, "other services");
  await waitInView(page.getByRole("heading", { name: "Other services" }));
});

test("going back through a page with Shift+Tab never leaves the focus under the top bar", async () => {
  const page = await open(served, "operations.html", { viewport: { width: 1440, height: 400 } });
  await page.locator("main table a").last().focus();
  for (let step = 0; step < 20; step++) {
    await page.keyboard.press("Shift+Tab");
    expect((await page.locator(":focus").boundingBox()).y).toBeGreaterThanOrEqual(56);
  }
});

test("the manual's menu stays where it was after a click", async () => {
  const page = await open(served, "errors.html", { viewport: { width: 1440, height: 400 } });
  const menu = page.locator(".menu");
  const link = menu.getByRole("link", { name: "Architecture" });
  await link.scrollIntoViewIfNeeded();
  const before = await menu.evaluate((node) => node.scrollTop);
  await link.click();
  await page.waitForURL(/architecture\.html/);
  expect(before).toBeGreaterThan(0);
  await eventually(() => menu.evaluate((node) => node.scrollTop)).toBe(before);
});

test("a mistyped address gets a page with the search and a way home", async () => {
  const { page } = await watchedPage(browser, served);
  onTestFinished(() => page.context().close());
  expect((await page.goto(`${served}guides/paginaton.html`)).status()).toBe(404);
  await page.getByRole("heading", { name: "There is no such page" }).waitFor();
  await search(page, "how to install");
  await page.waitForURL(`${served}getting-started.html#install`);
});

// Last, since it leaves every operation drawn, which slows whatever follows.
test("the menu leads to every operation, which shows its badge and the SDK's sample", {
  timeout: 300_000,
}, async () => {
  expect(api.operations.length).toBeGreaterThanOrEqual(23);
  for (const operation of api.operations) {
    const { name: id, maturity, summary } = operation;
    await page.locator("aside").getByText(summary, { exact: true }).click();
    const section = sectionOf(page, id);
    await section.locator(".badge").getByText(maturity, { exact: true }).waitFor();
    await eventually(() => section.locator("pre").first().innerText()).toContain(
      `${id} } from "@codesec/sdk`,
    );
    expect(operationUrl(operation)).toBe(
      `index.html#${(await section.getAttribute("id")).replace(/^.*?\//, "")}`,
    );
  }
});
