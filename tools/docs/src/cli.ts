import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { staleFiles, writeFiles } from "@codesec/generate";
import { NOTICE } from "@codesec/regenerate/layout";
import { generatedPages } from "./manual/generated.ts";
import { type Api, loadApi, ROOT } from "./repository.ts";
import type { Site } from "./site/site.ts";

const USAGE = "Usage: docs build | serve [--port <number>] | generate | verify";
const DIST = "tools/docs/dist";

// `generate` and `verify` run before the SDK is built, so the rest is imported only on demand.
const buildSite = async (api: Api, options?: { served: boolean }): Promise<Site> =>
  (await import("./site/site.ts")).buildSite(ROOT, api, options);

const commands: Record<string, (api: Api, port: number | undefined) => void | Promise<void>> = {
  async build(api) {
    const site = await buildSite(api);
    rmSync(join(ROOT, DIST), { recursive: true, force: true });
    mkdirSync(join(ROOT, DIST));
    for (const [name, content] of site) writeFileSync(join(ROOT, DIST, name), content);
    console.log(`Wrote ${site.size} files. Open ${DIST}/index.html, or publish that folder.`);
  },

  async serve(api, port) {
    const [{ createSandbox }, { serveSite }] = await Promise.all([
      import("@codesec/sandbox"),
      import("./server.ts"),
    ]);
    const sandbox = createSandbox({ recordRequests: false });
    const { url, close } = await serveSite(await buildSite(api, { served: true }), sandbox, port);
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, close);
    console.log(`The docs are at ${url}, with a sandbox behind "Test Request". Ctrl-C stops both.

To run the site's samples against the same sandbox:
  export CODESEC_BASE_URL=${url} CODESEC_TOKEN=${sandbox.token} CODESEC_DEPLOYMENT_ID=${sandbox.deploymentId}`);
  },

  generate(api) {
    const pages = generatedPages(api);
    console.log(
      `${pages.size} generated pages, ${writeFiles(ROOT, { notice: NOTICE, files: pages }).length} changed.`,
    );
  },

  verify(api) {
    const pages = generatedPages(api);
    const stale = staleFiles(ROOT, { notice: NOTICE, files: pages }).map((path) => `\n  ${path}`);
    if (stale.length)
      throw new Error(`These differ from what the spec gives. Run \`npm run generate\`.${stale.join("")}`);
    console.log(`${pages.size} generated pages match the spec.`);
  },
};

async function main(): Promise<void> {
  // pnpm passes on the `--` that npm would drop.
  const args = process.argv.slice(2).filter((arg) => arg !== "--");
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  const { port, help } = values;
  if (help) return console.log(USAGE);
  const command = Object.entries(commands).find(([name]) => name === positionals.join(" "))?.[1];
  if (!command) throw new Error(USAGE);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
    throw new Error(`--port must be a whole number from 0 to 65535, got ${JSON.stringify(port)}.`);
  }
  await command(await loadApi(), port === undefined ? undefined : Number(port));
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
