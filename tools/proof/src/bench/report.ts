import type { ToolName } from "./tools.ts";

export interface Settings {
  cache: string;
  tools: ToolName[];
  sample: number;
  /** The place in the sample at which to start, from 1, so that a run can be split or taken up again. */
  from: number;
  seed: string;
  rounds: number;
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
