import type { Attempt } from "./call.ts";
import { finishesWithin } from "./wait.ts";

/** A browser sends a `Blob` from disk by itself. */
export function fetchForLargeUpload(): void {}

/** A page can't see how far an upload has got. */
export function answersInTime({ call }: Attempt, answer: Promise<void>): Promise<boolean> {
  return finishesWithin(call.timeoutMs, answer, call.signals);
}
