import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Package } from "../packages.ts";

const IMPORT = /\b(?:from |import\(|require\()"(@codesec\/[^"]+)"/g;

/** The packages with only the entries that a sample in the manual or in a README imports. The rest may change freely. */
export function withShownEntries(root: string, packages: Package[]): Package[] {
  const docs = join(root, "docs");
  const pages = [
    ...(existsSync(docs) ? readdirSync(docs, { recursive: true, encoding: "utf8" }) : []).map((file) =>
      join(docs, file),
    ),
    ...[root, ...packages.map(({ folder }) => folder)].map((folder) => join(folder, "README.md")),
  ].filter((file) => file.endsWith(".md") && existsSync(file));
  const shown = new Set(
    pages.flatMap((file) => Array.from(readFileSync(file, "utf8").matchAll(IMPORT), ([, entry]) => entry)),
  );
  return packages.map((each) => {
    const entries = Object.entries(each.exports ?? {}).filter(([subpath]) =>
      shown.has(posix.join(each.name, subpath)),
    );
    return { ...each, exports: Object.fromEntries(entries) };
  });
}
