export * from "./generated/client.ts";
export type { Operation, PagedOperation } from "./operation.ts";
