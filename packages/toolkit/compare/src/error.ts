import { describeProblem, ModelError, messageOf } from "@codesec/model";

/** The check could not be made. The message names the input and the cause. */
export class DriftError extends Error {
  override name = "DriftError";
}

/** Rethrows the model's errors as a `DriftError`, so that callers have one class to catch. */
export function asDriftError(error: unknown): never {
  throw error instanceof ModelError ? new DriftError(error.message, { cause: error }) : error;
}

/** A line for each problem. A message is not split at line breaks, which may come from a document. */
export function linesOf(error: unknown): string[] {
  const cause = error instanceof DriftError ? error.cause : undefined;
  return cause instanceof ModelError ? cause.problems.map(describeProblem) : [messageOf(error)];
}
