export type { components, operations, paths } from "./generated/openapi.ts";
export * from "./generated/types.ts";
