// For `@codesec/sdk` alone, which pins this package's version. Nothing here is public API.
export { checkNames } from "./checks.ts";
export { isLoopback } from "./credentials.ts";
export type { Send, Sink } from "./http/transport.ts";
export { bulkOperation } from "./operations/bulk.ts";
export { operation } from "./operations/operation.ts";
export { pagedOperation } from "./operations/paged.ts";
