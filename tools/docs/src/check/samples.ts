import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "../manual/pages.ts";
import { ROOT } from "../repository.ts";

export interface Sample {
  /** Where a message says that it is. */
  file: string;
  line: number;
  code: string;
}

type File = [path: string, text: string];

// What a user's strict project has.
const OPTIONS = {
  strict: true,
  noUncheckedIndexedAccess: true,
  verbatimModuleSyntax: true,
  target: "es2023",
  lib: ["es2023"],
  module: "nodenext",
  moduleDetection: "force",
  resolveJsonModule: true,
  types: ["node"],
  skipLibCheck: true,
  noEmit: true,
};
const CLIENT = 'declare global { const client: import("@codesec/sdk").Client; }';
const TSGO = join(ROOT, "node_modules/@typescript/native-preview/bin/tsgo");

export function samplesOf({ file, blocks }: Page): Sample[] {
  return blocks
    .filter(({ language }) => /^([cm]?ts|tsx|typescript)$/.test(language))
    .map(({ code, line }) => ({ file, line, code }));
}

/** Compiles each sample as its own module. `modules` are files that a sample imports by a relative path. */
export function typeErrors(samples: Sample[], modules: File[] = []): string[] {
  const messages = compile([
    ["tsconfig.json", JSON.stringify({ compilerOptions: OPTIONS, include: ["*.mts"] })],
    ["client.mts", CLIENT],
    ...samples.map(({ code }, index): File => [`sample-${index}.mts`, code]),
    ...modules,
  ]);
  return messages.map((message) =>
    message.replace(/^sample-(\d+)\.mts\((\d+),\d+\)/, (place, index: string, line: string) => {
      const sample = samples[Number(index)];
      return sample ? `${sample.file}:${sample.line + Number(line) - 1}` : place;
    }),
  );
}

/** The compiler's messages for a project. It is written inside this package, so that it imports the built packages. */
function compile(files: File[]): string[] {
  const parent = join(ROOT, "tools/docs/.tmp");
  mkdirSync(parent, { recursive: true });
  const cwd = mkdtempSync(join(parent, "samples-"));
  try {
    for (const [path, text] of files) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    const { status, stdout, stderr } = spawnSync(process.execPath, [TSGO], { cwd, encoding: "utf8" });
    // A message's further lines are indented.
    return status === 0 ? [] : `${stdout}${stderr}`.trim().split(/\n(?! )/);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
