import type { Schema } from "@codesec/model";

/** What every sandbox takes. */
export interface CommonOptions {
  /**
   * The same seed gives the same data.
   * @default 1
   */
  seed?: number | undefined;
  /**
   * `false` keeps `requests` empty, so that a long run does not grow.
   * @default true
   */
  recordRequests?: boolean | undefined;
  /**
   * Requests a second, past which the answer is 429.
   * @default no limit
   */
  rateLimit?: number | undefined;
}

export const DEFAULT_SEED = 1;
export const MAX_SEED: number = 2 ** 32 - 1;
export const MAX_RATE_LIMIT = 1_000_000;

export const commonOptionSchemas: Record<keyof CommonOptions, Schema> = {
  seed: { type: "integer", minimum: 0, maximum: MAX_SEED },
  recordRequests: { type: "boolean" },
  rateLimit: { type: "integer", minimum: 1, maximum: MAX_RATE_LIMIT },
};
