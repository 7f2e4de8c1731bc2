import { expect, test } from "vitest";
import { eventually, openConsole, sandbox, sectionOf } from "./served-site.ts";

async function showSnippet(dialog) {
  await dialog.getByRole("button", { name: /^Code Snippet/ }).click();
  return () => dialog.locator("pre").last().innerText();
}

test("Test Request reaches the sandbox with no typing, and shows its reply", async () => {
  const { id, name } = sandbox.addProject({ name: "example/only-in-this-test-payments" });
  const { page, send } = await openConsole("projects", "listProjects");
  const sent = page.waitForResponse(/projects\/list$/);
  await send.click();

  const { projects } = await (await sent).json();
  expect(projects).toContainEqual(expect.objectContaining({ id, name }));
  const reply = page.getByRole("region", { name: "Response" });
  await eventually(() => reply.innerText()).toContain("200 OK");
  await eventually(() => reply.innerText()).toContain(projects[0].name);
});

test("the snippet follows edits to the body and the path, and the reference keeps its own sample", async () => {
  const { page, dialog } = await openConsole("projects", "listProjects");
  const snippet = await showSnippet(dialog);
  await eventually(snippet).toContain('"payments"');

  await dialog.locator(".cm-content").first().fill('{"filter": {"ids": [9007199254740993]}}');
  await eventually(snippet).toContain('"9007199254740993"');

  await dialog.locator("tr#deploymentId").getByRole("combobox", { name: "Value" }).fill("7");
  await dialog.locator(".cm-content").first().fill('{"pageSize": 3}');
  await eventually(snippet).toMatch(/listProjects\(client, {\s*"pageSize": 3,\s*"deploymentId": "7"\s*}\)/);

  await dialog.getByRole("button", { name: "TypeScript SDK" }).click();
  await page.getByRole("option", { name: "curl" }).click();
  await eventually(snippet).toMatch(/deployments\/7\/projects\/list.*'{"pageSize": 3}'/s);
  expect(await snippet()).not.toContain(sandbox.token);
  expect(await sectionOf(page, "listProjects").locator("pre").first().innerText()).toContain("payments");
});

test("the snippet has a query parameter for as long as it is ticked", async () => {
  const { dialog } = await openConsole("notifications", "listUnreadNotifications");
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
