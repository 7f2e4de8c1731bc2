// A process that tries one tool on one document at a time. It is apart so that one that runs out of memory ends no run.
import { join } from "node:path";
import { compile } from "../compile.ts";
import { type Proof, prove } from "../prove.ts";
import { runTool, type ToolName } from "./tools.ts";

export interface Task {
  tool: ToolName;
  document: string;
  cache: string;
}

export interface Verdict {
  /** `unchecked`: the check itself broke down. */
  outcome: "compiles" | "does not compile" | "refused" | "unchecked";
  reason?: string | undefined;
  /** Ours alone: the peers' functions have other shapes, and are not called. */
  proof?: Proof;
}

async function verdictOn({ tool, document, cache }: Task): Promise<Verdict> {
  const { folder, failure } = runTool(tool, document, cache);
  if (failure) return { outcome: "refused", reason: failure };
  const proof = tool === "codesec" ? await prove(document, folder) : undefined;
  // Bundler resolution is the one that takes every peer's way of writing imports.
  const [reason] =
    proof?.compileErrors ?? compile([join(folder, "index.ts")], "bundler").map(({ message }) => message);
  return {
    outcome: reason ? "does not compile" : "compiles",
    reason: reason?.slice(0, 400),
    ...(proof && { proof }),
  };
}

process.on("message", async (task: Task) => {
  const broken = (error: Error): Verdict => ({ outcome: "unchecked", reason: error.message.slice(0, 400) });
  process.send?.(await verdictOn(task).catch(broken));
});
