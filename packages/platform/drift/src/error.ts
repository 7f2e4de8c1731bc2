import { describeProblem, ModelError } from "@codesec/model";

/** The check could not be made. The message names the input and the cause. */
export class DriftError extends Error {
  override name = "DriftError";
}

/** For `.catch`: the library rejects with its own error, whichever package met the problem. */
export function asDriftError(error: unknown): never {
  throw error instanceof ModelError ? new DriftError(error.message, { cause: error }) : error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A line for each problem. Line breaks in a message are not to be trusted, since they may be a document's. */
export function linesOf(error: unknown): string[] {
  const cause = error instanceof DriftError ? error.cause : undefined;
  return cause instanceof ModelError ? cause.problems.map(describeProblem) : [messageOf(error)];
}
