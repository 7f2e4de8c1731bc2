import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect } from "vitest";
import { generate, writeFiles } from "../src/index.ts";
import { scratchFolder, writeJson } from "./project.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);

export async function generated(name) {
  const out = scratchFolder();
  const { output, model } = await generate([fixture(name)], { out });
  expect(model.skipped).toEqual([]);
  writeFiles(out, output);
  return { out, files: output.files };
}

const STRICTEST = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: "es2022",
  noUnusedLocals: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  isolatedModules: true,
};

const libraries = new Map();

/** What the compiler says. Its own libraries are parsed once for all the programs. */
export function compile(files, settings) {
  const { options } = ts.convertCompilerOptionsFromJson({ ...STRICTEST, ...settings }, import.meta.dirname);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (name, ...rest) => {
    if (!name.includes("/typescript/lib/")) return getSourceFile(name, ...rest);
    if (!libraries.has(name)) libraries.set(name, getSourceFile(name, ...rest));
    return libraries.get(name);
  };
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram(files, options, host)), host);
}

/** What the compiler says of programs that use two SDKs, in a package of this `type`. */
export async function compileUsage(type, settings) {
  const files = [];
  for (const name of ["shapes", "narrowing"]) {
    const { out } = await generated(`${name}.yaml`);
    writeJson(out, "package.json", { type });
    copyFileSync(fixture(`${name}-usage.ts`), join(out, "usage.ts"));
    files.push(...readdirSync(out).flatMap((file) => (file.endsWith(".ts") ? join(out, file) : [])));
  }
  return compile(files, settings);
}
