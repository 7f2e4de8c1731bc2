import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { makeProject } from "../project.ts";
import { installed } from "./cache.ts";

interface Tool {
  /** A peer's package and version. */
  pinned?: string;
  bin: string;
  /** Each writes `sdk/index.ts`, with its defaults and a client that uses `fetch`. */
  args(document: string): string[];
}

export const TOOLS = {
  codesec: { bin: "bin/codesec-generate.js", args: (document) => [document, "--out", "sdk"] },
  redocly: {
    pinned: "@redocly/cli@2.83.0",
    bin: "bin/cli.js",
    args: (document) => ["generate-client", document, "--output", "sdk/index.ts"],
  },
  "openapi-typescript": {
    pinned: "openapi-typescript@7.13.0",
    bin: "bin/cli.js",
    args: (document) => [document, "--output", "sdk/index.ts"],
  },
  orval: {
    pinned: "orval@8.48.0",
    bin: "dist/bin/orval.mjs",
    args: (document) => ["--input", document, "--output", "sdk/index.ts", "--client", "fetch"],
  },
  "hey-api": {
    pinned: "@hey-api/openapi-ts@0.99.0",
    bin: "bin/run.js",
    args: (document) => ["--input", document, "--output", "./sdk", "--silent", "--no-log-file"],
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export interface Run {
  /** Where the output is. */
  folder: string;
  /** Why there is none. */
  failure?: string;
  cpuSeconds: number;
  peakMegabytes: number;
}

const LONGEST_MS = 15 * 60_000;

/** Runs a tool's own command in a fresh process and an empty project. */
export function runTool(name: ToolName, document: string, cache: string): Run {
  const { pinned, bin, args }: Tool = TOOLS[name];
  const home = pinned
    ? installed(cache, pinned)
    : dirname(createRequire(import.meta.url).resolve("@codesec/generate/package.json"));
  const project = makeProject(join(cache, "work", `${process.pid}`));
  const usageFile = join(project, "usage.json");
  const meter = new URL("meter.js", import.meta.url).href;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", meter, join(home, bin), ...args(document)],
    {
      cwd: project,
      env: {
        USAGE_FILE: usageFile,
        NO_COLOR: "1",
        REDOCLY_TELEMETRY: "off",
        REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
      },
      encoding: "utf8",
      timeout: LONGEST_MS,
      maxBuffer: 2 ** 28,
    },
  );

  const folder = join(project, "sdk");
  const usage = existsSync(usageFile)
    ? JSON.parse(readFileSync(usageFile, "utf8"))
    : { cpuSeconds: 0, peakMegabytes: 0 };
  if (status === 0 && existsSync(join(folder, "index.ts"))) return { folder, ...usage };
  const said = `${stderr}${stdout}`.replace(/^ *[╔║╚].*$/gm, "").replace(/\s+/g, " ");
  return { folder, ...usage, failure: `exit ${status}: ${said.trim().slice(0, 400)}` };
}
