export type { SearchOptions } from "./coverage/estate.ts";
export { type Coverage, findUnchecked } from "./coverage/find-unchecked.ts";
export type {
  ExposedRepository,
  Exposure,
  FixedRepository,
  FoundDependency,
  PackageExposure,
  PossibleHit,
} from "./exposure/exposure.ts";
export { type ExposureOptions, findExposure } from "./exposure/find-exposure.ts";
export { type ExportOptions, exportInventory, type InventoryExport } from "./inventory/export-file.ts";
export { INVENTORY_COLUMNS, type InventoryFormat } from "./inventory/formats.ts";
export {
  type InventoryChunk,
  type InventoryCount,
  type InventoryOptions,
  streamInventory,
} from "./inventory/stream.ts";
export { describeSkipped, type PackageList, type SkippedRow } from "./lists/package-list.ts";
export { readPackageList } from "./lists/read-list.ts";
export type { JobOptions, Progress, ProgressUpdate } from "./progress.ts";
export {
  exportSboms,
  SbomError,
  type SbomFile,
  type SbomOptions,
  type SbomRequest,
} from "./sbom/export-sboms.ts";
export { type ApplyOptions, applyTags } from "./tag/apply.ts";
export type { TagChange, TagOutcome } from "./tag/change.ts";
export { planTags, type TagPlan, type TagRequest } from "./tag/plan.ts";
export type { Selection } from "./tag/select.ts";
export { planUndo, type UndoPlan, undoTags } from "./tag/undo.ts";
export type { BacklogPoint } from "./trend/backlog.ts";
export { type Change, changeBetween } from "./trend/change.ts";
export { findTrend, type MalwareFigure, type Trend, type TrendOptions } from "./trend/find-trend.ts";
