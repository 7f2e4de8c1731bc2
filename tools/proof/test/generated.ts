import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate, writeFiles } from "@codesec/generate";
import { onTestFinished } from "vitest";
import { makeProject } from "../src/project.ts";

/** The folder of a document's SDK, in a project of its own. */
export async function generated(document, options = {}) {
  const project = makeProject(mkdtempSync(join(tmpdir(), "proof-")));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const out = join(project, "sdk");
  writeFiles(out, (await generate([document], { ...options, out })).output);
  return out;
}
