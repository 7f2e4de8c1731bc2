export type * from "./generated/inputs.ts";
export * from "./generated/names.ts";
export type { components, operations, paths } from "./generated/openapi.ts";
