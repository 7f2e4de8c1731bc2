/** One action of an overlay, and why it is proposed. */
export interface Suggestion {
  /** The keys that lead from the top of the document to the action's target. */
  keys: string[];
  update: Record<string, unknown>;
  reason: string;
  /** What a person must settle first. The action is then printed as a comment, and does nothing until they have. */
  doubt?: string | undefined;
}

export function operationKeys({ path, method }: { path: string; method: string }): string[] {
  return ["paths", path, method.toLowerCase()];
}
