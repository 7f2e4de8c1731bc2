import { expect, test } from "vitest";
import { eventually, open, openConsole, PHONE, sectionOf, served, site } from "./served-site.ts";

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

test("every page fits a phone's width", { timeout: 180_000 }, async () => {
  const page = await open(served, "", { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  for (const name of [...site.keys()].filter((name) => name.endsWith(".html"))) {
    await page.goto(served + name);
    await page.locator("h1").first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
});

test("Send brings the response into view", async () => {
  const { dialog, send } = await openConsole("projects", "listProjects", PHONE);
  await send.tap();
  const response = dialog.getByRole("region", { name: "Response" });
  await eventually(() => isReadable(response.getByText("200 OK"))).toBe(true);
  await eventually(() => isReadable(response.getByText('"projects"').first())).toBe(true);
});

test("the console shows a parameter's name and each Required whole", async () => {
  const { dialog } = await openConsole("projects", "listProjects", PHONE);
  const labels = dialog.getByText(/^(deploymentId|Required)$/);
  await eventually(() => labels.allInnerTexts()).toEqual(["Required", "deploymentId", "Required"]);
  for (const label of await labels.all()) await eventually(() => isReadable(label)).toBe(true);
});

test("the home page shows that authentication is Required", async () => {
  const page = await open(served, "", PHONE);
  const label = page.getByTestId("auth-indicator");
  await label.evaluate((node) => node.scrollIntoView({ block: "center" }));
  await eventually(() => isReadable(label)).toBe(true);
});

test("Copy shows before any tap, in the manual and in the reference", async () => {
  const opacity = (button) => button.first().evaluate((node) => getComputedStyle(node).opacity);
  const page = await open(served, "pagination.html", PHONE);
  expect(await opacity(page.getByRole("button", { name: "Copy" }))).toBe("1");

  await page.goto(`${served}#tag/projects/listProjects`);
  expect(await opacity(sectionOf(page, "listProjects").getByRole("button", { name: /^Copy .* code/ }))).toBe(
    "1",
  );
});

test("a second console opens at its request, though the first was left at a response", async () => {
  const { page, dialog, send } = await openConsole("projects", "listProjects", PHONE);
  await send.tap();
  await eventually(() => isReadable(dialog.getByText("200 OK"))).toBe(true);
  await page.goBack();
  await send.waitFor({ state: "hidden" });

  await page.goto(`${served}#tag/memories/deleteMemory`);
  await sectionOf(page, "deleteMemory").getByRole("button", { name: "Test Request" }).tap();
  await eventually(() => isReadable(dialog.getByText("memoryId", { exact: true }).first())).toBe(true);
});

test("each of an enum's long values can be read whole", async () => {
  const page = await open(served, "#types/ProjectStatus", {
    ...PHONE,
    viewport: { width: 390, height: 844 },
  });
  const value = page.locator('[id$="/types/ProjectStatus-content"]').getByText('"PROJECT_STATUS_ARCHIVED"');
  await value.scrollIntoViewIfNeeded();
  await eventually(() => isReadable(value)).toBe(true);
});
