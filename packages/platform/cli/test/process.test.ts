import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { deployment } from "./deployment.ts";
import { edits, tagsOf } from "./tags.ts";

const bin = fileURLToPath(new URL("../bin/codesec.js", import.meta.url));

/** Starts the built command. `shell` is a line for `sh`, in which `"$@"` is the command. */
function start({ env, cwd }, args, shell = 'exec "$@"') {
  const child = spawn("sh", ["-c", shell, "sh", process.execPath, bin, ...args], {
    env: { PATH: process.env.PATH, ...env },
    cwd,
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
  return { child, ended: ended.then(([[code, signal], stderr]) => ({ code: code ?? signal, stderr })) };
}

const until = (condition) => vi.waitUntil(condition, { timeout: 50_000 });

test("after a kill in mid-edit, undo reverses what was sent and keeps what others added", async () => {
  const context = await deployment(["a", "b", "c"].map((name) => ({ name, tags: [name] })));
  const { job, sandbox, client } = context;
  sandbox.inject("addProjectTags", { stall: "reply", after: 1, times: 1 });
  const { child, ended } = start(context, [
    "tag",
    "--all",
    "--add",
    "pci",
    "--apply",
    "--batch-size",
    "1",
    "--journal",
    "journal",
  ]);
  await until(async () => edits(sandbox).length === 2 && (await tagsOf(client, 2))[1] === "b pci");
  expect((await job("tag", "--undo", "journal", "--apply")).stderr).toContain("Another run is using");
  child.kill("SIGKILL");
  expect((await ended).code).toBe("SIGKILL");

  await job("tag", "--id", "43", "--add", "theirs", "--apply");
  await job("tag", "--id", "44", "--add", "pci", "--apply");
  expect((await job("tag", "--undo", "journal", "--apply")).code).toBe(0);
  expect(await tagsOf(client, 3)).toEqual(["a", "b theirs", "c pci"]);
});

test("a second export to a file is refused while the first runs, and resumes it after a kill", async () => {
  const context = await deployment([], { projects: 20, readings: { pageSize: "capped" } });
  const { job, sandbox, cwd } = context;
  sandbox.inject("listProjects", { stall: "request", after: 1, times: 1 });
  const { child, ended } = start(context, ["inventory", "out.csv"]);
  await until(() => sandbox.requests.length === 2 && readdirSync(cwd).includes("out.csv.resume.json"));
  expect(await job("inventory", "out.csv", "--restart")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Another run is using"),
  });
  child.kill("SIGKILL");
  await ended;

  expect((await job("inventory", "out.csv")).stdout).toContain("Resumed after row 7");
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe((await job("inventory")).stdout);
  expect(readdirSync(cwd)).toEqual(["out.csv"]);
});

test("a write that the disk takes only in part is exit 2", async () => {
  const context = await deployment([], { projects: 120 });
  const { code, stderr } = await start(context, ["inventory"], 'ulimit -f 8; exec "$@" > out.csv').ended;
  expect([code, stderr]).toEqual([2, expect.stringContaining("Cannot write to standard output: EFBIG")]);
  expect(stderr).not.toContain("Wrote");
});

test("a closed pipe is quiet, and a finding is still exit 1", async () => {
  const context = await deployment([{ name: "web", dependencies: [{ name: "lodash", version: "1.0.0" }] }]);
  const { child, ended } = start(context, ["exposure", "--json", "lodash"]);
  child.stdout.destroy();
  expect(await ended).toEqual({ code: 1, stderr: "" });
});

test("with both outputs in a pipe, libraries still load through a linked install", async () => {
  const { child } = start({}, ["exposure", "--sandbox", "lodash@4.17.20"], '"$@" 2>&1 | cat');
  expect(await text(child.stdout)).toContain("Exposed: 7 repositories");
});

test("Ctrl-C is exit 130, and tag says how far it got", async () => {
  const context = await deployment([{ name: "web" }]);
  context.sandbox.inject("addProjectTags", { stall: "reply" });
  const { child, ended } = start(context, ["tag", "--all", "--add", "pci", "--apply"]);
  const stdout = text(child.stdout);
  await until(() => edits(context.sandbox).length === 1);
  child.kill("SIGINT");
  expect([(await ended).code, await stdout]).toEqual([130, expect.stringContaining("1 not confirmed")]);
});

test("the start of every run imports the command and its flag library, and nothing else", () => {
  const source = readFileSync(new URL("../dist/bin.mjs", import.meta.url), "utf8");
  expect(source.match(/^import .*/gm)).toEqual(
    ["@codesec/command", "@stricli/core"].map((name) => expect.stringContaining(name)),
  );
});
