import { Writable } from "node:stream";
import { csvText } from "@codesec/command/shell";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { markdownLines } from "../src/markdown.ts";
import { deployment, runJob } from "./deployment.ts";

const failing = (code) =>
  new Writable({ write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })) });

test.each([
  ["--help"],
  ["--version"],
  ["coverage"],
  ["inventory"],
  ["inventory", "out.csv"],
  ["trend", "--json"],
  ["tag", "--all", "--add", "x"],
])("%s is exit 2 on a full disk, and quiet on a closed pipe", async (name, ...args) => {
  const { env, cwd } = await deployment([], { projects: 3 });
  expect(await runJob(name, args, { env, cwd, stdout: failing("ENOSPC") })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("codesec: Cannot write to standard output: ENOSPC"),
  });
  const { code, stderr } = await runJob(name, args, { env, cwd, stdout: failing("EPIPE") });
  expect([code, stderr.replace(/^Host .*\n/, "")]).toEqual([0, ""]);
});

test("--version is the package's, and a misspelt command is exit 2 with the right one", async () => {
  expect(await runJob("--version", [])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
  expect(await runJob("inventroy", [])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("did you mean `inventory`"),
  });
});

test("text stays text in CSV and in Markdown, and a number stays a number", () => {
  expect(csvText([["=1+1", "-5", -5, false, null, "a;=b"]])).toBe(`'=1+1,'-5,-5,false,,"a;=b"\n`);
  expect(markdownLines([["name"], ["![x](y) <b>|\n"]]).at(-1)).toBe("| !\\[x\\](y) \\<b\\>\\|\\\\u000a |");
});
