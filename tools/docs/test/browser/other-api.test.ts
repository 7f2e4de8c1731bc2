// The site that `codesec-generate site` gives for a large API that is not ours, opened from disk.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../src/repository.ts";
import { repository } from "../support/repository.ts";
import { launchChromium, typeBody, watchedPage } from "./chromium.ts";

const bin = (name) => join(ROOT, "tools/docs/node_modules/.bin", name);
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** Five operations on each of 120 kinds of crate. */
function warehouse() {
  const paths = {};
  const schemas = {};
  for (let kind = 1; kind <= 120; kind++) {
    const name = `Crate${kind}`;
    schemas[name] = {
      type: "object",
      required: ["label"],
      properties: { id: { type: "integer", readOnly: true }, label: { type: "string" } },
    };
    const one = { $ref: `#/components/schemas/${name}` };
    const json = (schema) => ({ description: "Done.", content: { "application/json": { schema } } });
    const operation = (verb, response, more) => ({
      operationId: verb.toLowerCase() + name,
      summary: `${verb} crate ${kind}`,
      tags: [`Aisle ${kind}`],
      "x-maturity": kind % 2 ? "stable" : "beta",
      responses: { 200: json(response) },
      ...more,
    });
    const body = { requestBody: { required: true, ...json(one) } };
    paths[`/crates-${kind}`] = {
      get: operation("List", { type: "array", items: one }),
      post: operation("Add", one, body),
    };
    paths[`/crates-${kind}/{id}`] = {
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
      get: operation("Read", one),
      put: operation("Change", one, body),
      delete: operation("Remove", one),
    };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Warehouse",
      version: "1",
      description: "Crates. ![A logo](https://images.invalid/logo.png)",
    },
    servers: [{ url: "https://warehouse.invalid/v1" }],
    security: [{ Key: [] }],
    paths,
    components: { schemas, securitySchemes: { Key: { type: "apiKey", in: "header", name: "X-Key" } } },
  };
}

test("600 operations can be searched and read, and the console sends to the sandbox", {
  timeout: 300_000,
}, async () => {
  const cwd = repository({ "api.json": JSON.stringify(warehouse()) });
  const generate = (...args) => promisify(execFile)(bin("codesec-generate"), args, { cwd });
  await generate("api.json", "--out", "sdk", "--package", "@warehouse/sdk", "--bin", "warehouse");
  await generate("site", "sdk", "--out", "public");

  const sandbox = spawn(bin("codesec-sandbox"), ["--api", "sdk", "--port", "0"], { cwd });
  onTestFinished(() => sandbox.kill());
  const [sandboxUrl] = /http:\/\/127\.0\.0\.1:\d+/.exec((await once(sandbox.stdout, "data"))[0]);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const base = `${pathToFileURL(join(cwd, "public"))}/`;
  const { page, problems } = await watchedPage(browser, base);
  // The site names the sandbox's usual port, which may be taken here.
  await page.route("http://127.0.0.1:4010/**", (route) =>
    route.continue({ url: route.request().url().replace("http://127.0.0.1:4010", sandboxUrl) }),
  );
  await page.goto(`${base}index.html`);
  await page.locator("main h1", { hasText: "Warehouse" }).first().waitFor({ timeout: 120_000 });

  await page.locator("header.top").getByRole("button", { name: "Search", exact: true }).click();
  await page.keyboard.type("addCrate118");
  await page.keyboard.press("Enter");
  const section = page.locator('section[id$="/addCrate118"]');
  await section.locator(".badge").getByText("beta", { exact: true }).waitFor({ timeout: 120_000 });
  await eventually(() => section.locator("pre").first().innerText()).toContain(
    '{ addCrate118 } from "@warehouse/sdk/beta"',
  );
  await section.getByRole("button", { name: "TypeScript SDK" }).click();
  await page.getByRole("option", { name: "warehouse" }).click();
  await eventually(() => section.locator("pre").first().innerText()).toMatch(/warehouse aisle-?118 add/);

  await section.getByRole("button", { name: "Test Request" }).click();
  const dialog = page.getByRole("dialog", { name: "API Client" });
  await typeBody(dialog, '{"label": "Fragile"}');
  await dialog.getByRole("button", { name: /^Send/ }).first().click();
  await eventually(() => page.getByRole("region", { name: "Response" }).innerText()).toMatch(
    /200 OK.*Fragile/s,
  );

  // The page's own policy stops the description's image before it is asked for.
  expect(
    problems.filter((problem) => !/^console: .*images\.invalid.*Content Security Policy/s.test(problem)),
  ).toEqual([]);
});
