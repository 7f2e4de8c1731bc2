import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { report } from "../src/api/report.ts";

const released = `
interface Options { timeoutMs?: number }
export interface Project { id: number; name: string; status: "new" | "old" }
export declare function getProject(id: number, options?: Options): Promise<Project>;
export declare function parse(text: string): Project;
export declare function parse(text: string, strict: boolean): Project;
export declare class Failure extends Error { status: number }
export {};`;

/** A repo with one package, whose API is on record. */
function repo() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "api-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, "packages/platform/sdk");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(root, "README.md"), 'await import("@codesec/sdk");\nawait import("@codesec/sdk/beta");');
  const entry = { import: { types: "./index.d.mts" } };
  const build = (declarations, exports = { ".": entry, "./beta": entry }) => {
    writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "@codesec/sdk", exports }));
    writeFileSync(join(folder, "index.d.mts"), declarations);
  };
  build(released);
  report(root, "update");
  return {
    root,
    entry,
    build,
    recorded: () => readFileSync(join(root, "tools/release/generated/api/sdk.txt"), "utf8"),
  };
}

test.each([
  ["an export is removed", /export declare function getProject.*/, "", "value getProject"],
  ["an overload is removed", /.*strict: boolean.*/, "", "value parse($1, $2): Project"],
  ["a class becomes a mere type", "declare class Failure", "interface Failure", "value Failure"],
  ["a parameter's type changes", "(id: number", "(id: string", "value getProject.$1: number"],
  ["a parameter becomes required", "options?:", "options:", "value getProject($1): Promise"],
  ["a result changes", "Promise<Project>", "Promise<void>", "value getProject($1)<0>: Project"],
  ["a field is removed", "name: string;", "", "type Project.name: string"],
  ["a field becomes optional", "name:", "name?:", "type Project.name: string"],
  ["a union loses a member", ' | "old"', "", 'type Project.status: "old"'],
  [
    "an option of an unexported type is renamed",
    "timeoutMs",
    "timeout",
    "value getProject.$2?.timeoutMs?: number",
  ],
])("the check fails, and regenerating can't hide it, when %s", (_, before, after, lost) => {
  const { root, build, recorded } = repo();
  const onRecord = recorded();
  build(released.replace(before, after));

  expect(report(root, "check")).toContain(`- @codesec/sdk ${lost}`);
  expect(report(root, "update")).toContain(`- @codesec/sdk ${lost}`);
  expect(recorded()).toBe(onRecord);
});

test("the check fails when a subpath is removed", () => {
  const { root, build, entry } = repo();
  build(released, { ".": entry });
  expect(report(root, "check")).toContain("- @codesec/sdk/beta");
});

test("a type argument may gain optional fields but no required one, and an open object may gain named ones", () => {
  const { root, build } = repo();
  const api = (options, mark) => `
    export interface Base { a?: 1 }
    export interface More extends Base { b${mark}: 1 }
    export declare const calls: Set<${options}>;
    export interface Results { task: ${options === "Base" ? "" : "{ id?: 1 } &"} { [key: string]: unknown } }
    export type Task = Results["task"];`;
  build(api("Base", "?"));
  report(root, "accept-removals");
  build(api("More", ""));
  expect(report(root, "update")).toContain("- @codesec/sdk value calls<0>: Base");
  build(api("More", "?"));
  expect(report(root, "update")).toEqual([]);
});

test("additions fail the check only until they are regenerated", () => {
  const { root, build, recorded } = repo();
  const grown = released
    .replace('"old"', '"old" | "gone"; url?: string')
    .replace("Options)", "Options, more?: 1)");
  build(`${grown}\nexport declare function getTeam(): void;`);

  expect(report(root, "check").at(-1)).toContain("Run npm run generate");
  expect(recorded()).not.toContain("getTeam");
  expect(report(root, "update")).toEqual([]);
  expect(report(root, "check")).toEqual([]);
  expect(recorded()).toContain("@codesec/sdk value getTeam(): void");
});

test("comments, parameters' names and private names are no part of the API", () => {
  const { root, build } = repo();
  build(released.replaceAll("Options", "Settings").replace("(id:", "(/** Which. */ projectId:"));
  expect(report(root, "check")).toEqual([]);
});

test("the command exits with 1 on a removal, until it is accepted", async () => {
  const { root, build } = repo();
  build(released.replace("name: string;", ""));
  const run = execa({ preferLocal: true, reject: false });

  expect(await run`tsx src/api/cli.ts ${root} --check`).toMatchObject({ exitCode: 1 });
  expect(await run`tsx src/api/cli.ts ${root} --accept-removals`).toMatchObject({ exitCode: 0 });
  expect(report(root, "check")).toEqual([]);
});
