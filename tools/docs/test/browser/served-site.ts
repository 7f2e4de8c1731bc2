import { createSandbox } from "@codesec/sandbox";
import { afterAll, expect, onTestFinished } from "vitest";
import { loadApi, ROOT } from "../../src/repository.ts";
import { serveSite } from "../../src/server.ts";
import { buildSite } from "../../src/site/site.ts";
import { launchChromium, watchedPage } from "./chromium.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const browser = await launchChromium();
export const api = await loadApi();
export const site = await buildSite(ROOT, api, { served: true });
export const sandbox = createSandbox();
const server = await serveSite(site, sandbox, 0);
export const served = `${server.url}/`;
afterAll(async () => {
  await browser.close();
  server.close();
});

/** Opens a page, and fails the test on any console error or outside request. */
export async function open(base, path, options) {
  const { page, problems } = await watchedPage(browser, base, options);
  onTestFinished(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });
  await page.goto(base + path);
  return page;
}

export const sectionOf = (page, id) => page.locator(`section[id$="/${id}"]`);
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export async function waitInView(locator) {
  await eventually(() =>
    locator.evaluate((node) => Math.abs(node.getBoundingClientRect().top) < innerHeight / 2),
  ).toBe(true);
}

export async function search(page, query) {
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.keyboard.type(query);
  await page.keyboard.press("Enter");
}

export async function openConsole(tag, id, options) {
  const page = await open(served, `#tag/${tag}/${id}`, options);
  await sectionOf(page, id).getByRole("button", { name: "Test Request" }).click();
  const dialog = page.getByRole("dialog", { name: "API Client" });
  const send = dialog.getByRole("button", { name: /^Send/ }).first();
  await send.waitFor();
  return { page, dialog, send };
}
