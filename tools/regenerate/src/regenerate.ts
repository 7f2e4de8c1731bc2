import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { type Output, staleFiles, writeFiles } from "@codesec/generate";
import { generatePackages } from "./packages.ts";

/** Writes or checks the generated files, and returns what to tell the user. A failed check throws. */
export async function regenerate(args: string[]): Promise<string> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { check: { type: "boolean" } },
  });
  const [spec, folder, ...extra] = positionals;
  if (!spec || !folder || extra.length)
    throw new Error("Usage: regenerate <spec> <packages folder> [--check]");

  const output = await generatePackages(spec, folder);
  const { size } = output.files;
  if (!values.check) return `${size} generated files, ${writeFiles(folder, output).length} changed.`;

  const stale = staleFiles(folder, output);
  if (stale.length) fail("These differ from what the spec gives. Run `npm run generate`.", stale);
  const strays = straysOf(folder, output);
  if (strays.length)
    fail("These are in a generated folder, but the spec does not give them. Remove them.", strays);
  return `${size} generated files match the spec.`;
}

function straysOf(folder: string, { files }: Output): string[] {
  return [...new Set([...files.keys()].map(dirname))]
    .flatMap((directory) => readdirSync(join(folder, directory)).map((name) => `${directory}/${name}`))
    .filter((path) => !files.has(path));
}

function fail(reason: string, paths: string[]): never {
  throw new Error([reason, ...paths].join("\n  "));
}
