export { checkProvider, type DocumentOptions, diffDocuments } from "./documents.ts";
export { DriftError } from "./error.ts";
export type { Finding } from "./finding.ts";
export { type DriftHookOptions, driftHook } from "./traffic/hook.ts";
export { checkLive, type LiveOptions, type LiveResult } from "./traffic/live.ts";
