export { type Api, apiInFolder } from "./api.ts";
export { checkProvider, type DocumentOptions, diffDocuments } from "./documents.ts";
export { DriftError } from "./error.ts";
export type { Finding } from "./findings/finding.ts";
export { type DriftHookOptions, driftHook } from "./live/hook.ts";
export { checkLive, type LiveOptions, type LiveResult } from "./live/live.ts";
export { compareModels, type ModelFinding } from "./models.ts";
