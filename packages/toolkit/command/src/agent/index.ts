// For a tool that is added to `createCommand`.
export { type Answer, clipped, fits, largestFitting, leading, weightOf } from "./size.ts";
export type { Tool, ToolContext } from "./tool.ts";
