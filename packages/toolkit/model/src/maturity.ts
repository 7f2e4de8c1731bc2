import type { Maturity } from "./types/contract.ts";

/** From the weakest promise to the strongest. */
export const MATURITIES: readonly Maturity[] = ["experimental", "beta", "stable"];
