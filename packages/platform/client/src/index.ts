export type { Middleware } from "openapi-fetch";
export * from "./generated/client.ts";
export type { Operation, PagedOperation } from "./operation.ts";
