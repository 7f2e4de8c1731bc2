import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const file = join(import.meta.dirname, "../types/usage.ts");
const source = readFileSync(file, "utf8");
const options = {
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  types: [],
};
/** What an editor runs. */
const editor = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getScriptFileNames: () => [file],
  getScriptVersion: () => "1",
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(ts.sys.readFile(name)),
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
});

test("right code compiles with no cast, and each marked mistake does not", () => {
  const problems = [...editor.getSyntacticDiagnostics(file), ...editor.getSemanticDiagnostics(file)];
  expect(
    problems.map(
      ({ start, messageText }) =>
        `${source.slice(start, start + 40)}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    ),
  ).toEqual([]);
});

test("hover shows an operation's description, maturity and example", () => {
  const { documentation, tags } = editor.getQuickInfoAtPosition(file, source.indexOf("getBacklogByProduct"));
  expect(ts.displayPartsToString(documentation)).toContain("Reports the backlog over time");
  expect(tags.map(({ name }) => name)).toEqual(["beta", "example"]);
  expect(ts.displayPartsToString(tags[1].text)).toContain("await getBacklogByProduct(client");
});

test("an editor offers an open enum's known values", () => {
  const { entries } = editor.getCompletionsAtPosition(file, source.indexOf("SCAN_STATUS_RUNNING"));
  expect(entries.map(({ name }) => name)).toEqual(["SCAN_STATUS_RUNNING"]);
});

test.each(["types", "../toolkit/runtime", "client", "sdk"])("the declarations in %s have no any", (name) => {
  const folder = join(import.meta.dirname, "../../..", name, "dist");
  const declarations = readdirSync(folder).filter((entry) => entry.endsWith(".d.mts"));
  const hasAny = (node) => node.kind === ts.SyntaxKind.AnyKeyword || ts.forEachChild(node, hasAny);
  expect(declarations).not.toEqual([]);
  expect(
    declarations.filter((entry) =>
      hasAny(ts.createSourceFile(entry, readFileSync(join(folder, entry), "utf8"), options.target)),
    ),
  ).toEqual([]);
});
