import { createSandbox } from "@codesec/sandbox";
import { afterAll, afterEach, expect, onTestFinished } from "vitest";
import { ROOT } from "../../src/repository.ts";
import { serveSite } from "../../src/server.ts";
import { buildSite } from "../../src/site/site.ts";
import { api } from "../support/manual.ts";
import { launchChromium, watchedPage } from "./chromium.ts";

export const site = await buildSite(ROOT, api, { served: true });

/**
 * Serves the site for one test file. The reference takes seconds to start, so the file's tests share `page`, which
 * begins at the home page. Any console error or outside request fails the test in which it happens.
 */
export async function visitSite(options) {
  const sandbox = createSandbox();
  const server = await serveSite(site, sandbox, 0);
  const served = `${server.url}/`;
  const browser = await launchChromium();
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  const { page, problems } = await watchedPage(browser, served, options);
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  await page.goto(served);
  await page.locator("main h1").first().waitFor();

  /** A page of the test's own. */
  async function open(base, path, options) {
    const { page, problems } = await watchedPage(browser, base, options);
    onTestFinished(async () => {
      await page.context().close();
      expect(problems).toEqual([]);
    });
    await page.goto(base + path);
    return page;
  }
  return { sandbox, served, browser, page, open };
}

export const sectionOf = (page, id) => page.locator(`section[id$="/${id}"]`);
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export async function waitInView(locator) {
  await eventually(() =>
    locator.evaluate((node) => Math.abs(node.getBoundingClientRect().top) < innerHeight / 2),
  ).toBe(true);
}

export async function search(page, query) {
  // A role takes seconds to find in the whole of the reference.
  await page.locator("header.top").getByRole("button", { name: "Search", exact: true }).click();
  await page.locator("input[type=search]").clear();
  await page.keyboard.type(query);
  await page.keyboard.press("Enter");
}

/** Moves within the reference, and leaves no step for Back. */
export const goTo = (page, fragment) => page.evaluate((fragment) => location.replace(fragment), fragment);

/** Opens an operation's console, which is closed when the test ends. */
export async function openConsole(page, tag, id) {
  await goTo(page, `#tag/${tag}/${id}`);
  await sectionOf(page, id).getByRole("button", { name: "Test Request" }).click();
  const dialog = page.getByRole("dialog", { name: "API Client" });
  const send = dialog.getByRole("button", { name: /^Send/ }).first();
  await send.waitFor();
  onTestFinished(async () => {
    if (await send.isVisible()) await page.goBack();
    await send.waitFor({ state: "hidden" });
  });
  return { dialog, send };
}
