import { parse } from "csv-parse/sync";
import stringWidth from "string-width";
import { expect, test, vi } from "vitest";
import { deployment, runJob } from "../deployment.ts";

const LIST = ["projects", "list", "--page-size", "10"];
const idsIn = (jsonl) =>
  jsonl
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);

test("every format gives each item of every page once", async () => {
  const { job } = await deployment([], { projects: 25 });
  const ids = JSON.parse((await job(...LIST)).stdout).map(({ id }) => id);
  expect(new Set(ids).size).toBe(25);
  expect(idsIn((await job(...LIST, "--format", "jsonl")).stdout)).toEqual(ids);
  const { stdout } = await job(...LIST, "--format", "csv", "--fields", "id,name");
  expect(parse(stdout, { columns: true }).map(({ id }) => Number(id))).toEqual(ids);
});

test("an empty list is an empty array, or a header", async () => {
  const { job } = await deployment();
  expect((await job(...LIST)).stdout).toBe("[]\n");
  expect((await job(...LIST, "--format", "csv", "--fields", "id,name")).stdout).toBe("id,name\n");
});

test("--max-items asks for no page that it doesn't need, and says that it stopped", async () => {
  const { job, sandbox } = await deployment([], { projects: 25 });
  const { code, stdout, stderr } = await job(...LIST, "--max-items", "10");
  expect([code, JSON.parse(stdout).length, sandbox.requests.length]).toEqual([0, 10, 1]);
  expect(stderr).toContain("Stopped at --max-items 10");
  expect((await job(...LIST, "--max-items", "25")).stderr).toBe("");
});

test("a listing that fails leaves its array open, and its advice gives exactly the rest", async () => {
  const { job, sandbox } = await deployment([], { projects: 25 });
  const all = idsIn((await job(...LIST, "--format", "jsonl")).stdout);
  sandbox.inject("listProjects", { status: 403, after: 2, times: 1 });
  const { code, stdout, stderr } = await job(...LIST);
  expect(code).toBe(2);
  expect(() => JSON.parse(stdout)).toThrow();
  expect(stderr).toContain("The list is incomplete: it has 20 items.");

  const rest = await job(...LIST, /--resume-from=\S+/.exec(stderr)[0]);
  expect([...JSON.parse(`${stdout}]`), ...JSON.parse(rest.stdout)].map(({ id }) => id)).toEqual(all);
});

test.each([
  ["a refusal", { status: 401 }],
  ["a login page", { body: "<html>Sign in</html>" }],
  ["a renamed list", { body: { items: [{ id: 1 }] } }],
])("%s is no empty list", async (_, fault) => {
  const { job, sandbox } = await deployment();
  sandbox.inject("listProjects", fault);
  expect(await job(...LIST)).toMatchObject({ code: 2, stdout: "" });
});

test("an interrupted listing is exit 130, and leaves its array open", async () => {
  const { env, sandbox } = await deployment([], { projects: 25 });
  const interrupt = new AbortController();
  sandbox.inject("listProjects", { stall: "request", after: 1 });
  const ended = runJob(LIST[0], LIST.slice(1), { env, signal: interrupt.signal });
  await vi.waitUntil(() => sandbox.requests.length === 2, { timeout: 50_000 });
  interrupt.abort(new Error("Interrupted."));
  const { code, stdout } = await ended;
  expect(code).toBe(130);
  expect(() => JSON.parse(stdout)).toThrow();
});

test.each([30, 80, 200])(
  "a table fits a terminal of %i columns, and names what it leaves out",
  async (columns) => {
    const { env } = await deployment([{ name: `日本語/${"long".repeat(90)}` }], { projects: 5 });
    const { stdout, stderr } = await runJob("listProjects", [], { env, isTTY: true, columns });
    const lines = stdout.trimEnd().split("\n");
    expect(lines).toHaveLength(7);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    expect(stderr.includes("Not shown:")).toBe(columns < 200);
  },
);

test.each(["table", "json", "jsonl", "csv"])("as %s, a name can't send an escape", async (format) => {
  const name = "\u001b]0;x\u0007\u009b2J\u202e";
  const { env, sandbox } = await deployment([{ name }]);
  for (const isTTY of [true, false]) {
    for (const command of [["listProjects"], ["getProject", "--project-id", "42"]]) {
      const { stdout } = await runJob(command[0], [...command.slice(1), "--format", format], {
        env,
        isTTY,
        columns: 400,
      });
      expect(stdout).toContain("u009b2J");
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  }
  sandbox.inject("listProjects", { status: 400, body: { message: name } });
  expect((await runJob("listProjects", [], { env })).stderr.trimEnd()).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("in CSV, a name that is a formula stays text", async () => {
  const { job } = await deployment(["=1+1", "@a", "-a"].map((name) => ({ name })));
  const { stdout } = await job(...LIST, "--format", "csv", "--fields", "name");
  expect(stdout).toBe("name\n'=1+1\n'@a\n'-a\n");
});
