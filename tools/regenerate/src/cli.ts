import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { type Output, staleFiles, writeFiles } from "@codesec/generate";
import { generatePackages } from "./packages.ts";

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { check: { type: "boolean" } },
  });
  const [spec, folder, ...extra] = positionals;
  if (!spec || !folder || extra.length)
    throw new Error("Usage: regenerate <spec> <packages folder> [--check]");

  const output = await generatePackages(spec, folder);
  const { size } = output.files;
  if (!values.check)
    return console.log(`${size} generated files, ${writeFiles(folder, output).length} changed.`);

  const stale = staleFiles(folder, output);
  if (stale.length) fail("These differ from what the spec gives. Run `npm run generate`.", stale);
  const strays = straysOf(folder, output);
  if (strays.length)
    fail("These are in a generated folder, but the spec does not give them. Remove them.", strays);
  console.log(`${size} generated files match the spec.`);
}

function straysOf(folder: string, { files }: Output): string[] {
  return [...new Set([...files.keys()].map(dirname))]
    .flatMap((directory) => readdirSync(join(folder, directory)).map((name) => `${directory}/${name}`))
    .filter((path) => !files.has(path));
}

function fail(reason: string, paths: string[]): never {
  throw new Error([reason, ...paths].join("\n  "));
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
