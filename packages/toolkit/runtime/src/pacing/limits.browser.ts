import { MAX_WAIT_MS, retryWaitMs } from "../http/retry.ts";
import type { LearnedLimits } from "./limits.ts";

/** A page makes few calls, so it learns no rate: each refusal pauses its operation for as long as the server asks. */
export function createLearnedLimits(): LearnedLimits {
  const resumeAt: Record<string, number> = {};
  return {
    maySend: ({ name }, now) => now >= (resumeAt[name] ?? 0),
    begin:
      ({ name }) =>
      (attempt) => {
        const pauseMs = attempt?.limited && retryWaitMs(attempt, 1);
        if (pauseMs && pauseMs <= MAX_WAIT_MS) resumeAt[name] = performance.now() + pauseMs;
      },
  };
}
