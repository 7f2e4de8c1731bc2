import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { createSandbox } from "@codesec/sandbox";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { loadApi, ROOT } from "../../src/repository.ts";
import { serveSite } from "../../src/server.ts";
import { operationUrl } from "../../src/site/reference.ts";
import { buildSite } from "../../src/site/site.ts";
import { repository } from "../support/repository.ts";
import { launchChromium, watchedPage } from "./chromium.ts";

const browser = await launchChromium();
const api = await loadApi();
const site = await buildSite(ROOT, api);
const sandbox = createSandbox();
const server = await serveSite(site, sandbox, 0);
const served = `${server.url}/`;
afterAll(async () => {
  await browser.close();
  server.close();
});

/** Opens a page, and fails the test on any console error or outside request. */
async function open(base, path, options) {
  const { page, problems } = await watchedPage(browser, base, options);
  onTestFinished(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });
  await page.goto(base + path);
  return page;
}

const sectionOf = (page, id) => page.locator(`section[id$="/${id}"]`);
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function waitInView(locator) {
  await eventually(() =>
    locator.evaluate((node) => Math.abs(node.getBoundingClientRect().top) < innerHeight / 2),
  ).toBe(true);
}

async function search(page, query) {
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.keyboard.type(query);
  await page.keyboard.press("Enter");
}

test("the menu leads to every operation, which shows its badge and the SDK's sample", {
  timeout: 180_000,
}, async () => {
  const page = await open(served, "");
  expect(api.operations.length).toBeGreaterThanOrEqual(23);
  for (const operation of api.operations) {
    const { id, maturity, source } = operation;
    await page.locator("aside").getByText(source.summary, { exact: true }).click();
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

test("an operation shows its bounds, defaults, errors and known values, and curl comes second", async () => {
  const page = await open(served, "#tag/projects/listProjects");
  const section = sectionOf(page, "listProjects");
  await eventually(() => section.innerText()).toMatch(
    /max:\s*3000.*The default is 100.*429\s*Too many requests/s,
  );
  await section.getByRole("button", { name: "TypeScript SDK" }).click();
  await eventually(() => page.getByRole("option").allInnerTexts()).toEqual(["TypeScript SDK", "curl"]);

  await page.goto(`${served}#types/ScanStatus`);
  await page.getByText("Known values: SCAN_STATUS_RUNNING").first().waitFor();
});

test("Test Request reaches the sandbox with no typing, and shows its reply", async () => {
  const { id, name } = sandbox.addProject({ name: "example/only-in-this-test-payments" });
  const page = await open(served, "#tag/projects/listProjects");
  await sectionOf(page, "listProjects").getByRole("button", { name: "Test Request" }).click();
  const sent = page.waitForResponse(/projects\/list$/);
  await page.getByRole("button", { name: /^Send/ }).first().click();

  const { projects } = await (await sent).json();
  expect(projects).toContainEqual(expect.objectContaining({ id, name }));
  const reply = page.getByRole("region", { name: "Response" });
  await eventually(() => reply.innerText()).toContain("200 OK");
  await eventually(() => reply.innerText()).toContain(projects[0].name);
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

test("every page fits a phone's width", { timeout: 180_000 }, async () => {
  const page = await open(served, "", { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  for (const name of [...site.keys()].filter((name) => name.endsWith(".html"))) {
    await page.goto(served + name);
    await page.locator("h1").first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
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
