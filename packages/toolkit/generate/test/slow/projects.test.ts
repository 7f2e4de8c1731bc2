import { expect, test } from "vitest";
import { compileUsage } from "../compile.ts";

test.each([
  [
    "a Node project",
    "module",
    { module: "nodenext", lib: ["es2022"], types: ["node"], verbatimModuleSyntax: true },
  ],
  ["a CommonJS project", "commonjs", { module: "nodenext", types: [], declaration: true }],
])("in %s, the types take what is valid and refuse what is not", async (_, type, settings) => {
  expect(await compileUsage(type, settings)).toBe("");
});
