/** The check could not be made. The message names the input and the cause. */
export class DriftError extends Error {
  override name = "DriftError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
