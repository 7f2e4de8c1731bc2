import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { snapshotFile, specFile } from "./files.ts";

const notice = "Generated from spec/ at each release. Do not edit.";

/** Makes today's spec the one that later changes are held against. */
export function refreshSnapshot(root: string): void {
  const spec: unknown = JSON.parse(readFileSync(specFile(root), "utf8"));
  // JSON has no comments, so the notice is an extension on the first line.
  const text = JSON.stringify(spec, null, 2).replace("{", `{ "x-generated": "${notice}",`);
  mkdirSync(dirname(snapshotFile(root)), { recursive: true });
  writeFileSync(snapshotFile(root), `${text}\n`);
}
