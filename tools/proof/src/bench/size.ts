import { bundle } from "../bundle.ts";
import { githubDocument } from "./cache.ts";
import { type Settings, table } from "./report.ts";
import { runTool, type ToolName } from "./tools.ts";

/** What a program needs to call `repos/get`. openapi-typescript writes no code. */
const EXPORTS: Partial<Record<ToolName, string[]>> = {
  codesec: ["createClient", "reposGet"],
  redocly: ["configure", "repos_get"],
  orval: ["reposGet"],
  "hey-api": ["reposGet"],
};

export function benchSize({ cache, tools }: Settings): string {
  const rows = tools.flatMap((tool) => {
    const exports = EXPORTS[tool];
    if (!exports) return [];
    const { folder, failure } = runTool(tool, githubDocument(cache), cache);
    return [[tool, failure ? "failed" : `${(bundle(folder, exports).gzipped / 1000).toFixed(1)} kB`]];
  });
  return table(["One operation of GitHub's", "gzipped, as a single file"], rows);
}
