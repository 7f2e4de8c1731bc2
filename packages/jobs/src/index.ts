export { type Coverage, findUnchecked, type SearchOptions } from "./coverage/find-unchecked.ts";
export { type Exposure, findExposure, type PackageExposure } from "./exposure/find-exposure.ts";
export { parseTarget } from "./exposure/target.ts";
export { exportFile } from "./inventory/export-file.ts";
export { type Format, formats } from "./inventory/formats.ts";
export type { JobOptions, Progress, ProgressUpdate } from "./progress.ts";
export { addTags, type Outcome, turnOnManagedScans } from "./tag/apply.ts";
export { missingTags } from "./tag/plan.ts";
export { selectProjects } from "./tag/select.ts";
