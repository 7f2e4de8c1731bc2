import { expect, test } from "vitest";
import { api, file, giving, object, run, string } from "./documents.ts";

const shown = async (format, name, ...args) => {
  const [base, revision] = [object({ [name]: string }), object({ fresh: string })].map((schema) =>
    file(giving(schema)),
  );
  return (await run(["diff", base, revision, "--format", format, ...args])).stdout;
};

test("text has a line for each finding, breaking first, and a summary", async () => {
  expect(await shown("text", "old")).toBe(`breaking  makeThing: response field old was removed
additive  makeThing: response field fresh was added
1 breaking, 1 additive.
`);
});

test("markdown is a table in which ordinary field paths stay readable", async () => {
  expect(await shown("markdown", "items[].user_id")).toBe(`### API drift

1 breaking, 1 additive.

| Severity | Route | Change |
| --- | --- | --- |
| breaking | POST /things | makeThing: response field items[].user_id was removed |
| additive | POST /things | makeThing: response field fresh was added |
`);
});

test("github gives an error for what fails, a warning for what --fail-on spares, and a notice for the rest", async () => {
  expect(
    await shown("github", "old"),
  ).toBe(`::error title=breaking change in POST /things::makeThing: response field old was removed
::notice title=additive change in POST /things::makeThing: response field fresh was added
1 breaking, 1 additive.
`);
  const spared = await run([
    "diff",
    file(api({ "x-maturity": "beta" })),
    file(api({}, { paths: {} })),
    "--format=github",
    "--fail-on=stable",
  ]);
  expect(spared.stdout).toMatch(/^::warning /);
});

test("text from a document cannot start a line, move the cursor or command a runner", async () => {
  const name = "a\n::error::b\r\u001b[2J\u009b\u202e##[group]%0A";
  const escaped = String.raw`a\u000a::error::b\u000d\u001b[2J\u009b\u202e\u0023#[group]`;
  expect(await shown("text", name)).toContain(`${escaped}%0A was removed`);
  expect(await shown("github", name)).toContain(`${escaped}%250A was removed`);
  const json = await shown("json", name);
  expect(json).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(json).findings[0].location).toBe(`response field ${name}`);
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
  [[], "give a command"],
  [["compare"], "`compare`"],
  [["diff", "a"], "at least 2"],
  [["diff", "a", "b", "c"], "Too many arguments"],
  [["diff", "", "b"], "a path is empty"],
  [["live", "--baseline", ""], "a path is empty"],
  [["provider"], "at least 1"],
  [["live", "a"], "Too many arguments"],
  [["live", "--formt", "json"], "did you mean --format"],
  [["live", "--format", "xml"], "text|markdown|github|json"],
  [["live", "--fail-on", "alpha"], "experimental|beta|stable"],
  [["live", "--update-baseline"], "needs --baseline"],
])("%j is exit 2", async (args, cause) => {
  expect(await run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("only a breaking finding fails a run", async () => {
  const statusOf = async (schema) =>
    (await run(["diff", file(giving(object({ a: string }))), file(giving(schema))])).status;
  expect([await statusOf(object({})), await statusOf(object({ a: string, b: string }))]).toEqual([1, 0]);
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

test("a clean report counts the operations that were checked, and names them with --verbose", async () => {
  const args = ["diff", file(api()), file(api())];
  expect((await run(args)).stdout).toBe("No drift found. Checked 1 operation.\n");
  expect((await run([...args, "--verbose"])).stdout).toBe(
    "checked   makeThing\nNo drift found. Checked 1 operation.\n",
  );
});
