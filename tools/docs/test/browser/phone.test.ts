import { expect, test } from "vitest";
import { eventually, goTo, openConsole, sectionOf, site, visitSite } from "./served-site.ts";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
const { page, open, served } = await visitSite(PHONE);

/** Whether both ends of an element's text are on the screen, with nothing over them. */
const isReadable = (locator) =>
  locator.evaluate((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right, top, height } = range.getBoundingClientRect();
    // A label that lets taps through would otherwise never be found.
    const style = Object.assign(document.createElement("style"), {
      textContent: ".required { pointer-events: auto !important }",
    });
    document.head.append(style);
    const found = [left + 2, right - 2].map((x) => document.elementFromPoint(x, top + height / 2));
    style.remove();
    return found.every((each) => node.contains(each));
  });

test("the reference fits a phone's width", async () => {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("every page of the manual fits a phone's width", { timeout: 180_000 }, async () => {
  const names = [...site.keys()].filter((name) => name.endsWith(".html") && name !== "index.html");
  // A frame loads a page in a fraction of the time that a tab takes.
  const host = await open(served, "llms.txt", { colorScheme: "dark" });
  const frame = await host.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("iframe"), { width: 360, height: 740 })),
  );
  for (const name of names) {
    const seen = await frame.evaluate(async (frame, src) => {
      await new Promise((onload) => Object.assign(frame, { onload, src }));
      const { documentElement } = frame.contentDocument;
      return { hasTitle: Boolean(documentElement.querySelector("h1")), width: documentElement.scrollWidth };
    }, name);
    expect(seen, name).toEqual({ hasTitle: true, width: 360 });
  }
});

test("the home page shows that authentication is Required", async () => {
  const label = page.getByTestId("auth-indicator");
  await label.evaluate((node) => node.scrollIntoView({ block: "center" }));
  await eventually(() => isReadable(label)).toBe(true);
});

test("Copy shows before any tap, in the manual and in the reference", async () => {
  const opacity = (button) => button.first().evaluate((node) => getComputedStyle(node).opacity);
  const manual = await open(served, "pagination.html", PHONE);
  expect(await opacity(manual.getByRole("button", { name: "Copy" }))).toBe("1");

  await goTo(page, "#tag/projects/listProjects");
  expect(await opacity(sectionOf(page, "listProjects").getByRole("button", { name: /^Copy .* code/ }))).toBe(
    "1",
  );
});

test("the console shows a parameter's name and each Required whole", async () => {
  const { dialog } = await openConsole(page, "projects", "listProjects");
  const labels = dialog.getByText(/^(deploymentId|Required)$/);
  await eventually(() => labels.allInnerTexts()).toEqual(["Required", "deploymentId", "Required"]);
  for (const label of await labels.all()) await eventually(() => isReadable(label)).toBe(true);
});

test("Send brings the response into view", async () => {
  const { dialog, send } = await openConsole(page, "projects", "listProjects");
  await send.tap();
  const response = dialog.getByRole("region", { name: "Response" });
  await eventually(() => isReadable(response.getByText("200 OK"))).toBe(true);
  await eventually(() => isReadable(response.getByText('"projects"').first())).toBe(true);
});

test("a second console opens at its request, though the first was left at a response", async () => {
  const { dialog, send } = await openConsole(page, "projects", "listProjects");
  await send.tap();
  await eventually(() => isReadable(dialog.getByText("200 OK"))).toBe(true);
  await page.goBack();
  await send.waitFor({ state: "hidden" });

  await openConsole(page, "memories", "deleteMemory");
  await eventually(() => isReadable(dialog.getByText("memoryId", { exact: true }).first())).toBe(true);
});

test("each of an enum's long values can be read whole", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await goTo(page, "#types/ProjectStatus");
  const value = page.locator('[id$="/types/ProjectStatus-content"]').getByText('"PROJECT_STATUS_ARCHIVED"');
  await value.scrollIntoViewIfNeeded();
  await eventually(() => isReadable(value)).toBe(true);
});
