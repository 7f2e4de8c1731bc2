import { parseArgs } from "node:util";
import { loadDocument } from "./document.ts";
import { generate } from "./generate.ts";
import { staleFiles, writeFiles } from "./output.ts";

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { check: { type: "boolean" } },
  });
  const [spec, folder, ...extra] = positionals;
  if (!spec || !folder || extra.length) throw new Error("Usage: generate <spec> <output folder> [--check]");

  const files = await loadDocument(spec)
    .then(generate)
    .catch((cause: Error) => Promise.reject(new Error(`${spec}: ${cause.message}`)));
  if (!values.check)
    return console.log(`${files.size} generated files, ${writeFiles(folder, files).length} changed.`);

  const stale = staleFiles(folder, files);
  if (stale.length)
    throw new Error(
      `These differ from what the spec gives. Run \`npm run generate\`.\n  ${stale.join("\n  ")}`,
    );
  console.log(`${files.size} generated files match the spec.`);
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
