import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { run } from "../src/cli/run.ts";
import { api, file, giving, object, ourSpec, string } from "./documents.ts";
import { operationCount } from "./platform.ts";

const shown = async (format, name, ...args) => {
  const [base, revision] = [object({ [name]: string }), object({ fresh: string })].map((schema) =>
    file(giving(schema)),
  );
  return (await run(["diff", base, revision, "--format", format, ...args])).stdout;
};

test("text has a line for each finding, breaking first, and a summary", async () => {
  expect(await shown("text", "old")).toBe(`breaking  makeThing: reply field old was removed
additive  makeThing: reply field fresh was added
1 breaking, 1 additive.
`);
});

test("markdown is a table in which ordinary field paths stay readable", async () => {
  expect(await shown("markdown", "items[].user_id")).toBe(`### API drift

1 breaking, 1 additive.

| Severity | Route | Change |
| --- | --- | --- |
| breaking | POST /things | makeThing: reply field items[].user_id was removed |
| additive | POST /things | makeThing: reply field fresh was added |
`);
});

test("github gives an error for what fails, a warning for what --fail-on spares, and a notice for the rest", async () => {
  expect(
    await shown("github", "old"),
  ).toBe(`::error title=breaking change in POST /things::makeThing: reply field old was removed
::notice title=additive change in POST /things::makeThing: reply field fresh was added
1 breaking, 1 additive.
`);
  const spared = await run(["provider", file(api()), "--format=github", "--fail-on=stable"]);
  expect(spared.stdout).toMatch(/^::warning /);
});

test("text from a document cannot start a line, move the cursor or command a runner", async () => {
  const name = "a\n::error::b\r\u001b[2J\u009b\u202e##[group]%0A";
  const escaped = String.raw`a\u000a::error::b\u000d\u001b[2J\u009b\u202e\u0023#[group]`;
  expect(await shown("text", name)).toContain(`${escaped}%0A was removed`);
  expect(await shown("github", name)).toContain(`${escaped}%250A was removed`);
  const json = await shown("json", name);
  expect(json).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(json).findings[0].location).toBe(`reply field ${name}`);
  expect((await run(["diff", file(api()), file(giving({ $ref: `#/${name}` }))])).stderr).toContain(escaped);
});

test("a path cannot end an annotation's title", async () => {
  const { stdout } = await run([
    "diff",
    file(api({}, { path: "/a::b,file=c" })),
    file(api()),
    "--format=github",
  ]);
  expect(stdout).toContain("title=breaking change in POST /a%3A%3Ab%2Cfile=c::");
});

test("text from a document makes no markup, link or mention", async () => {
  expect(await shown("markdown", "<b>|`*_[x](y)![](z) @team #1 https://example.com")).toContain(
    "&lt;b&gt;\\|\\`\\*\\_\\[x\\]\\(y)![]\\(z) @&#8203;team #&#8203;1 https:&#8203;//example.com was removed |",
  );
});

test.each([
  [[], "the command must be one of diff, provider, live"],
  [["compare"], 'got "compare"'],
  [["diff", "a"], "two documents"],
  [["diff", "", "b"], "a path is empty"],
  [["provider"], "at least one document"],
  [["live", "a"], "takes no document"],
  [["live", "--formt", "json"], "--formt"],
  [["live", "--format", "xml"], "text, markdown, github, json"],
  [["live", "--fail-on", "alpha"], "experimental, beta, stable"],
  [["live", "--update-baseline"], "needs --baseline"],
])("%j is exit 2", async (args, cause) => {
  expect(await run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("--help and --version are exit 0", async () => {
  expect(await run(["diff", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--used-by"),
  });
  expect(await run(["--version"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+/),
  });
});

test.each([
  [0, ourSpec(), /^No drift found/, /^$/],
  [1, api(), new RegExp(`${operationCount} breaking`), /^$/],
  [2, "<html>", /^$/, /^codesec-drift: .* HTML .*\n$/],
])("the built command exits with %i", (expected, document, out, err) => {
  const bin = fileURLToPath(new URL("../bin/codesec-drift.js", import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, "provider", file(document)], {
    encoding: "utf8",
  });
  expect({ status, stdout, stderr }).toEqual({
    status: expected,
    stdout: expect.stringMatching(out),
    stderr: expect.stringMatching(err),
  });
});

test("the build exports the public surface, and works from CommonJS too", async () => {
  const drift = createRequire(import.meta.url)("../dist/index.cjs");
  expect(Object.keys(await import("../dist/index.mjs")).sort()).toEqual([
    "DriftError",
    "checkLive",
    "checkProvider",
    "diffDocuments",
    "driftHook",
  ]);
  expect(await drift.checkProvider([file(api())])).toHaveLength(operationCount);
});

test("a clean report counts the operations that were checked, and names them with --verbose", async () => {
  const args = ["diff", file(api()), file(api())];
  expect((await run(args)).stdout).toBe("No drift found. Checked 1 operation.\n");
  expect((await run([...args, "--verbose"])).stdout).toBe(
    "checked   makeThing\nNo drift found. Checked 1 operation.\n",
  );
});
