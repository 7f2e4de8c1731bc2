export type { ModelOptions } from "../operation/model.ts";
export { isFunctionName } from "../operation/names.ts";
export { isClientParameterName } from "../operation/profile.ts";
export { overlayTarget } from "../overlay/target.ts";
export { buildContract, type ContractOptions, loadContract } from "./contracts.ts";
export type { ReadOptions } from "./files.ts";
export { buildModel, type Loaded, type LoadOptions, loadModel } from "./models.ts";
export { loadRevision } from "./revision.ts";
