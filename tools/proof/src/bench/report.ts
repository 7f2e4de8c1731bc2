import type { ToolName } from "./tools.ts";

export interface Settings {
  cache: string;
  tools: ToolName[];
  sample: number;
  seed: string;
  rounds: number;
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
