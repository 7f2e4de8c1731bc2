import { expect, test } from "vitest";
import { api } from "../support/manual.ts";
import { typeBody } from "./chromium.ts";
import { eventually, openConsole, sectionOf, visitSite } from "./served-site.ts";

const { page, sandbox } = await visitSite();

async function showSnippet(dialog) {
  const toggle = dialog.getByRole("button", { name: /^Code Snippet/ });
  if ((await toggle.getAttribute("aria-expanded")) !== "true") await toggle.click();
  return () => dialog.locator("pre").last().innerText();
}

test("Back closes the console and stays on the operation, and closing it leaves no step behind", async () => {
  const { send } = await openConsole(page, "projects", "listProjects");
  await page.goBack();
  await send.waitFor({ state: "hidden" });
  expect(page.url()).toContain("#tag/projects/listProjects");

  await sectionOf(page, "listProjects").getByRole("button", { name: "Test Request" }).click();
  await send.waitFor();
  await page.keyboard.press("Escape");
  await send.waitFor({ state: "hidden" });
  await eventually(() => page.evaluate(() => navigation.canGoBack)).toBe(false);
});

test("Test Request reaches the sandbox with no typing, and shows its response", async () => {
  const { id, name } = sandbox.addProject({ name: "example/only-in-this-test-payments" });
  const { send } = await openConsole(page, "projects", "listProjects");
  const sent = page.waitForResponse(/projects\/list$/);
  await send.click();

  const { projects } = await (await sent).json();
  expect(projects).toContainEqual(expect.objectContaining({ id, name }));
  const response = page.getByRole("region", { name: "Response" });
  await eventually(() => response.innerText()).toContain("200 OK");
  await eventually(() => response.innerText()).toContain(projects[0].name);
});

test("the snippet has a query parameter for as long as it is ticked", async () => {
  const { dialog } = await openConsole(page, "notifications", "listUnreadNotifications");
  const snippet = await showSnippet(dialog);
  await eventually(snippet).toContain("listUnreadNotifications(client");
  expect(await snippet()).not.toContain("cursor");

  const row = dialog.locator("tr#cursor");
  await row.getByRole("combobox", { name: "Value" }).fill("next");
  await eventually(() => row.getByRole("checkbox").isChecked()).toBe(true);
  await eventually(snippet).toContain('"cursor": "next"');
  await row.getByRole("checkbox").uncheck();
  await eventually(snippet).not.toContain("cursor");
});

test("Restore original body puts the example back, and nothing more", async () => {
  const { dialog } = await openConsole(page, "projects", "bulkEditProjects");
  const editor = dialog.locator(".cm-content").first();
  const body = async () => JSON.parse(await editor.innerText());
  const { example } = api.operations.find(({ name }) => name === "bulkEditProjects").requestBody.content[
    "application/json"
  ];
  await typeBody(dialog, '{"change": {}}');
  await eventually(body).toEqual({ change: {} });

  await dialog.getByRole("button", { name: "Restore original body" }).click();
  await eventually(body).toEqual(example);
});

test("an operation that takes only a user's JWT names that, and not the API token", async () => {
  const { dialog } = await openConsole(page, "deployment", "addDeploymentUser");
  const snippet = await showSnippet(dialog);
  await eventually(snippet).toContain("takes a signed-in user's JWT");
  expect(await dialog.innerText()).toContain("PlatformJWT");
  expect(await dialog.innerText()).not.toContain("PlatformWebToken");
});

test("the snippet says what it leaves out of an edited request", async () => {
  const { dialog } = await openConsole(page, "projects", "bulkEditProjects");
  const snippet = await showSnippet(dialog);
  await typeBody(dialog, '{"deploymentId": "2", "colour": "red"}');
  await eventually(snippet).toMatch(/leaves out the body's "deploymentId".*leaves out "colour" in the body/s);
});

// Last, since the console keeps the choice of curl.
test("the snippet follows edits to the body and the path, and the reference keeps its own sample", async () => {
  const { dialog } = await openConsole(page, "projects", "listProjects");
  const snippet = await showSnippet(dialog);
  await eventually(snippet).toContain('"payments"');

  await typeBody(dialog, '{"filter": {"ids": [9007199254740993]}}');
  await eventually(snippet).toContain('"9007199254740993"');

  await dialog.locator("tr#deploymentId").getByRole("combobox", { name: "Value" }).fill("7");
  await typeBody(dialog, '{"pageSize": 3}');
  await eventually(snippet).toMatch(/listProjects\(client, {\s*"pageSize": 3,\s*"deploymentId": "7"\s*}\)/);

  await dialog.getByRole("button", { name: "TypeScript SDK" }).click();
  await page.getByRole("option", { name: "curl" }).click();
  await eventually(snippet).toMatch(/deployments\/7\/projects\/list.*'{"pageSize": 3}'/s);
  expect(await snippet()).not.toContain(sandbox.token);
  expect(await sectionOf(page, "listProjects").locator("pre").first().innerText()).toContain("payments");
});
