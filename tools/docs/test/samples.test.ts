import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@codesec/generate";
import { createSandbox } from "@codesec/sandbox";
import { transformSync } from "esbuild";
import { afterAll, expect, test, vi } from "vitest";
import { samplesOf, typeErrors } from "../src/check/samples.ts";
import { readPages } from "../src/manual/pages.ts";
import { ROOT, require } from "../src/repository.ts";
import { pages } from "./support/manual.ts";
import { inConsole, reference } from "./support/reference-samples.ts";
import { repository } from "./support/repository.ts";

const manual = pages.flatMap(samplesOf);
const sandbox = createSandbox();
const server = await sandbox.listen();
// From here a sample finds the built packages, and git and the linter don't find the sample.
const folder = mkdtempSync(join(ROOT, "tools/docs/node_modules/.samples-"));
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await server.close();
});

/** Runs a sample as it is written against a fresh sandbox, and gives what it printed. */
async function run({ code }) {
  sandbox.reset();
  vi.stubEnv("CODESEC_BASE_URL", server.url);
  vi.stubEnv("CODESEC_TOKEN", sandbox.token);
  vi.stubEnv("CODESEC_DEPLOYMENT_ID", sandbox.deploymentId);
  vi.stubEnv("CODESEC_DEPLOYMENT_SLUG", sandbox.clientOptions.deploymentSlug);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const file = join(folder, `${crypto.randomUUID()}.mjs`);
  writeFileSync(file, transformSync(code, { loader: "ts" }).code);
  try {
    await import(file);
    return [...log.mock.calls];
  } finally {
    log.mockRestore();
  }
}

/** The SDK that the generator's page makes, with the overlay that the page shows. */
async function generatedModules() {
  const { blocks } = pages.find(({ file }) => file === "docs/generate.md");
  const overlay = join(folder, "overlay.yaml");
  writeFileSync(overlay, blocks.find(({ code }) => code.startsWith("overlay:")).code);
  const document = require.resolve("@figma/rest-api-spec/openapi/openapi.yaml");
  const { output } = await generate([document], { out: folder, overlays: [overlay], envPrefix: "FIGMA" });
  return [...output.files].map(([name, code]) => [`figma/${name}`, code]);
}

test("every TypeScript sample in the READMEs, the manual, the reference and the console compiles", async () => {
  expect(manual.map(({ file }) => file)).toEqual(
    expect.arrayContaining(["docs/getting-started.md", "packages/platform/sdk/README.md"]),
  );
  expect(typeErrors([...manual, ...reference, ...inConsole], await generatedModules())).toEqual([]);
});

test("a sample that does not compile is reported with its page and line", () => {
  const root = repository({
    "docs/new.md": `# New

\`\`\`ts
import { getProject } from "@codesec/sdk/experimental";
await getProject(client, { project: 1 });
\`\`\`

- In a list:

  \`\`\`typescript title
  import { getProject } from "@codesec/sdk/beta";
  \`\`\`

\`\`\`sh
not TypeScript
\`\`\``,
  });
  expect(typeErrors(readPages(root).flatMap(samplesOf))).toEqual([
    expect.stringMatching(/^docs\/new.md:5: .*'project' does not exist/),
    expect.stringMatching(/^docs\/new.md:11: .*no exported member 'getProject'/),
  ]);
});

test.each(reference)("the sample of $file runs against the sandbox", async (sample) => {
  const printed = await run(sample);
  expect([...new Set(sandbox.requests.map(({ operationId }) => operationId))]).toEqual([sample.file]);
  // A sample that prints nothing, or an empty list, would look broken to someone trying it.
  if (sample.code.includes("console.log")) expect(printed.flat(2).filter(Boolean)).not.toEqual([]);
});

test.each(inConsole)("the console's snippet of $file sends one request", async (sample) => {
  await run(sample);
  expect(sandbox.requests.map(({ operationId }) => operationId)).toEqual([sample.file]);
});

test("a new user's first call prints the projects that it asks for", async () => {
  const printed = await run(manual.find(({ file }) => file === "docs/getting-started.md"));
  expect(printed).toContainEqual([42, "acme/payments-api"]);
});
