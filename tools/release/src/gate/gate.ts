import { readFileSync } from "node:fs";
import { join } from "node:path";
import readChangesets from "@changesets/read";
import { diffDocuments } from "@codesec/drift";
import { snapshotFile, specFile } from "./files.ts";
import { objection } from "./policy.ts";

export interface Outcome {
  /** As for `codesec-drift`: 0 for a pass, 1 for a change that may not be released, 2 for could not check. */
  status: 0 | 1 | 2;
  lines: string[];
}

/** Holds the spec of the repo at `root` against the last released one. */
export async function gate(root: string): Promise<Outcome> {
  const readJson = <T>(file: string): T => JSON.parse(readFileSync(join(root, file), "utf8"));
  try {
    const findings = await diffDocuments(snapshotFile(root), specFile(root));
    const release = {
      version: readJson<{ version: string }>("packages/platform/sdk/package.json").version,
      packages: readJson<{ fixed: string[][] }>(".changeset/config.json").fixed.flat(),
      changesets: await readChangesets(root),
    };
    const objections = findings.map((finding) => objection(finding, release));
    const refused = objections.filter(Boolean).length;
    const lines = findings.flatMap(({ severity, message }, index) =>
      objections[index]
        ? [`refused    ${message}`, `           ${objections[index]}`]
        : [`${severity === "breaking" ? "announced" : "additive "}  ${message}`],
    );
    const summary = `Changes to the spec since the last release: ${findings.length}, of which ${refused} refused.`;
    return { status: refused > 0 ? 1 : 0, lines: [...lines, summary] };
  } catch (error) {
    return {
      status: 2,
      lines: [`The drift gate could not check: ${error instanceof Error ? error.message : error}`],
    };
  }
}
