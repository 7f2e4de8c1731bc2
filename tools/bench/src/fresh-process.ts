import { execFileSync } from "node:child_process";

/** Runs a module in plain Node, with no loader to add to its time or memory, and gives the JSON that it prints. */
export function inFreshProcess<Result>(source: string): Result {
  const options = { cwd: import.meta.dirname, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", source], options));
}
