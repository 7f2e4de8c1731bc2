export { decode } from "./decode.ts";
export { describeProblem, ModelError, type Problem } from "./error.ts";
export { limits } from "./limits.ts";
export { localTarget } from "./load/pointer.ts";
export type * from "./types/contract.ts";
export type * from "./types/model.ts";
export type * from "./types/schema.ts";
