export { type Generated, type GenerateOptions, generate } from "./generate.ts";
export type { Layout, Module } from "./layout.ts";
export { type Output, staleFiles, writeFiles } from "./output.ts";
