import { exec } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { createSandbox } from "@codesec/sandbox";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "../../src/repository.ts";
import { pages } from "../support/manual.ts";
import { inConsole } from "../support/reference-samples.ts";

const sandbox = createSandbox();
const server = await sandbox.listen();
afterAll(() => server.close());

/** Runs a line of shell against a fresh sandbox. */
function runShell(line) {
  sandbox.reset();
  const env = {
    PATH: `${join(ROOT, "tools/docs/node_modules/.bin")}:${process.env.PATH}`,
    CODESEC_BASE_URL: server.url,
    CODESEC_TOKEN: sandbox.token,
    CODESEC_DEPLOYMENT_ID: sandbox.deploymentId,
    CODESEC_DEPLOYMENT_SLUG: sandbox.clientOptions.deploymentSlug,
  };
  return promisify(exec)(line, { env });
}

test.each(inConsole)("the console's command for $file makes that call alone", async ({ file, command }) => {
  await runShell(`${command} --yes --max-items 1`);
  // The findings have no total, so only a second page shows that a short first one was the last.
  const expected = file === "listFindings" ? [file, file] : [file];
  expect(sandbox.requests.map(({ operationId }) => operationId)).toEqual(expected);
});

const blocksOf = (page) => pages.find(({ file }) => file === page).blocks.map(({ code }) => code);

test("the README's report is what the command prints", async () => {
  const [, line, report] = /^\$ npx --no -- (.*?)\n(.*)/s.exec(blocksOf("README.md")[0]);
  const { code, stdout } = await runShell(line).catch((error) => error);
  // The last two lines depend on the day.
  const undated = (text) => text.replace(/(?<=^Stale: )\d+|(?<=^Checked at ).*/gm, "").trimEnd();
  expect([code, undated(stdout)]).toEqual([1, undated(report)]);
});

const sandboxLines = ["docs/command-line.md", "docs/findings.md"]
  .flatMap(blocksOf)
  .flatMap((code) => code.replaceAll("\\\n", "").match(/.*--sandbox.*/g) ?? []);

test.each(sandboxLines)("the manual's %s works", async (line) => {
  expect(await runShell(line)).toEqual({
    stdout: expect.stringMatching(/payments|pci|42|acme|"num_triaged": [1-9]/),
    stderr: "",
  });
});
