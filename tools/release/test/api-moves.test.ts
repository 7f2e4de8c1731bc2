import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { report } from "../src/api/report.ts";

const released = {
  client: `
    interface Limits { timeoutMs?: number }
    export interface Client { baseUrl: string; team: number; raw(path: string, limits?: Limits): Promise<unknown> }
    export interface Operation { (client: Client): void }
    export declare function createClient(): Client;
    export declare class Failure extends Error { status: number }
    export declare class Partly extends Error { constructor(message: string); result: { failed: number } }
    export {};`,
  sdk: `export * from "../client/index.mjs";`,
};
const moved = {
  runtime: `
    export interface Limits { timeoutMs?: number }
    export interface Client { baseUrl: string; raw<Result = unknown>(path: string, limits?: Limits): Promise<Result> }
    export interface Operation { (client: Client): void }
    export declare class Failure extends Error { status: number }
    export declare class Partly<Result = unknown> extends Error { constructor(message: string); result: Result }`,
  client: `
    import * as runtime from "../runtime/index.mjs";
    export { Failure, Operation } from "../runtime/index.mjs";
    export interface Client extends runtime.Client { team: number }
    export declare function createClient(): Client;
    export type Partly = runtime.Partly<{ failed: number }>;
    export declare const Partly: typeof runtime.Partly<{ failed: number }>;`,
  sdk: released.sdk,
};

/** A repo whose `released` API is on record. */
function repo() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "api-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function build(packages, internal = "export declare function check(name: string): void;") {
    for (const [name, declarations] of Object.entries(packages)) {
      const folder = join(root, "packages/platform", name);
      const exports = { ".": { types: "./index.d.mts" }, "./internal": { types: "./internal.d.mts" } };
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "package.json"), JSON.stringify({ name: `@codesec/${name}`, exports }));
      writeFileSync(join(folder, "README.md"), `import * as all from "@codesec/${name}";`);
      writeFileSync(join(folder, "index.d.mts"), declarations);
      writeFileSync(join(folder, "internal.d.mts"), internal);
    }
  }
  build(released);
  report(root, "update");
  const recorded = (name) => readFileSync(join(root, `tools/release/generated/api/${name}.txt`), "utf8");
  return { root, build, recorded };
}

test("moving exports to another package is no removal, and the record describes each once", () => {
  const { root, build, recorded } = repo();
  build(moved);

  expect(report(root, "update")).toEqual([]);
  expect(report(root, "check")).toEqual([]);
  const all = ["client", "runtime", "sdk"].map(recorded).join("");
  expect(all.match(/type Failure\.status/g)).toHaveLength(1);
  expect(recorded("sdk")).toContain("@codesec/sdk type Failure as in @codesec/client\n");
});

test.each([
  ["a field is removed", "runtime", "status: number", "", "type Failure.status: number"],
  ["an inherited field changes", "runtime", "baseUrl: string", "baseUrl: URL", "type Client.baseUrl: string"],
  ["a default changes", "runtime", "Result = unknown", "Result = string", "type Client.raw($1)<0>: unknown"],
  ["a newly public type changes", "runtime", "timeoutMs", "ms", "type Client.raw.$2?.timeoutMs?: number"],
  ["a re-export is dropped", "client", "Failure, ", "", "value Failure"],
  ["a field loses its type", "client", /<{ failed: number }>/g, "", "type Partly.result.failed: number"],
  [
    "a result narrows to its base",
    "client",
    "(): Client",
    "(): runtime.Client",
    "value createClient(): Client",
  ],
])("the check fails for every importer when, behind a move, %s", (_, name, before, after, lost) => {
  const { root, build } = repo();
  build({ ...moved, [name]: moved[name].replace(before, after) });

  expect(report(root, "update")).toEqual(
    expect.arrayContaining([`- @codesec/client ${lost}`, `- @codesec/sdk ${lost}`]),
  );
});

test("an entry may change freely until the manual imports it", () => {
  const { root, build } = repo();
  build(released, "export declare function verify(name: string): void;");
  expect(report(root, "check")).toEqual([]);

  mkdirSync(join(root, "docs"));
  writeFileSync(join(root, "docs/page.md"), 'import { verify } from "@codesec/client/internal";');
  expect(report(root, "check")).toContain("+ @codesec/client/internal value verify");
});
