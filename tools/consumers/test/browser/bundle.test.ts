import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../../docs/test/browser/chromium.ts";
import { tarballs } from "../../src/tarballs.ts";
import expected from "../fixtures/project/expected.json" with { type: "json" };
import { newProject, served, tripwire } from "../support/setting.ts";

const project = newProject();
const outdir = join(project.folder, "public");
const options = { baseUrl: served.url, token: served.sandbox.token, deploymentId: 1 };
const site = createServer(async ({ url }, response) => {
  const script = url.endsWith(".js");
  response.setHeader("content-type", script ? "text/javascript" : "text/html");
  response.end(
    script ? await readFile(join(outdir, basename(url))) : '<script type="module" src="page.js"></script>',
  );
});
let browser;
let page;

beforeAll(async () => {
  const needed = Object.keys(tarballs).filter((name) => /\/(sdk|client|runtime|types)$/.test(name));
  await project.run`npm install ${needed.map((name) => tarballs[name])}`;
  // For the browser, esbuild refuses any import of Node's own modules.
  const settings = { bundle: true, minify: true, splitting: true, format: "esm", platform: "browser" };
  await build({ ...settings, absWorkingDir: project.folder, entryPoints: ["page.mjs"], outdir });
  await once(site.listen(0, "127.0.0.1"), "listening");
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
});

afterAll(async () => {
  await browser?.close();
  site.close();
});

test("a minified bundle calls the sandbox from another origin", async () => {
  expect(await page.evaluate((options) => calls(entries, options), options)).toEqual(expected);
  expect(tripwire.lookups).toEqual([]);
});

test.each(["a function", "client.GET"])(
  "a redirect, which the browser hides, is a clear ApiError from %s",
  async (way) => {
    const location = `${served.url}/login`;
    served.sandbox.reset();
    served.sandbox.inject("listAuthorizedResources", { status: 302, headers: { location } });

    const error = await page.evaluate(
      async ([options, way]) => {
        const client = entries.sdk.createClient(options);
        const call =
          way === "client.GET"
            ? client.GET("/api/auth/authorized_resources")
            : entries.experimental.listAuthorizedResources(client);
        const error = await call.catch((error) => error);
        return {
          name: error.name,
          isApiError: error instanceof entries.sdk.ApiError,
          message: error.message,
        };
      },
      [options, way],
    );

    expect(error).toEqual({
      name: "ApiError",
      isApiError: true,
      message: expect.stringContaining("Redirects are not followed: check baseUrl"),
    });
    expect(served.sandbox.requests.map(({ path }) => path)).toEqual(["/api/auth/authorized_resources"]);
  },
);
