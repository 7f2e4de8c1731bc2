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

/** Compiles each sample as its own module, beside this package, so that it imports the built packages. */
export function typeErrors(samples: Sample[]): string[] {
  const files = new Map(
    [{ file: "client", line: 1, code: CLIENT }, ...samples].map((sample, index) => [
      join(ROOT, `tools/docs/sample-${index}.mts`).replaceAll("\\", "/"),
      sample,
    ]),
  );
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (name) => files.get(name)?.code ?? ts.sys.readFile(name);

  return ts
    .getPreEmitDiagnostics(ts.createProgram([...files.keys()], OPTIONS, host))
    .map(({ file, start = 0, messageText }) => {
      const sample = files.get(file?.fileName ?? "");
      const line = (sample?.line ?? 1) + (file?.getLineAndCharacterOfPosition(start).line ?? 0);
      return `${sample?.file ?? file?.fileName}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
}
