import { join } from "node:path";
import ts from "typescript";
import type { Page } from "../manual/pages.ts";
import { ROOT } from "../repository.ts";

export interface Sample {
  /** Where a message says that it is. */
  file: string;
  line: number;
  code: string;
}

// What a user's strict project has.
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  verbatimModuleSyntax: true,
  target: ts.ScriptTarget.ES2023,
  lib: ["lib.es2023.d.ts"],
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  resolveJsonModule: true,
  types: ["node"],
  typeRoots: [join(ROOT, "node_modules/@types")],
  skipLibCheck: true,
  noEmit: true,
};
const CLIENT = 'declare global { const client: import("@codesec/sdk").Client; }';

export function samplesOf({ file, blocks }: Page): Sample[] {
  return blocks
    .filter(({ language }) => /^([cm]?ts|tsx|typescript)$/.test(language))
    .map(({ code, line }) => ({ file, line, code }));
}

const besideSamples = (path: string): string => join(ROOT, "tools/docs", path).replaceAll("\\", "/");

/**
 * Compiles each sample as its own module, beside this package, so that it imports the built packages.
 * `modules` are files that a sample imports by a relative path.
 */
export function typeErrors(samples: Sample[], modules: [path: string, code: string][] = []): string[] {
  const files = new Map(
    [{ file: "client", line: 1, code: CLIENT }, ...samples].map((sample, index) => [
      besideSamples(`sample-${index}.mts`),
      sample,
    ]),
  );
  const host = ts.createCompilerHost(OPTIONS);
  const imported = new Map(modules.map(([path, code]) => [besideSamples(path), code]));
  host.readFile = (name) => files.get(name)?.code ?? imported.get(name) ?? ts.sys.readFile(name);
  host.fileExists = (name) => imported.has(name) || ts.sys.fileExists(name);
  host.directoryExists = undefined;

  return ts
    .getPreEmitDiagnostics(ts.createProgram([...files.keys()], OPTIONS, host))
    .map(({ file, start = 0, messageText }) => {
      const sample = files.get(file?.fileName ?? "");
      const line = (sample?.line ?? 1) + (file?.getLineAndCharacterOfPosition(start).line ?? 0);
      return `${sample?.file ?? file?.fileName}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
}
