import { describeProblem, localTarget, ModelError } from "@codesec/model";
import { loadDocument } from "@codesec/model/load";
import { DriftError } from "./error.ts";
import type { Document } from "./model/document.ts";

/** With `lenient`, a `$ref` that leads nowhere is an error only once it is followed. */
export async function load(
  location: string,
  options: { allowRemoteRefs?: boolean; lenient: boolean },
): Promise<Document> {
  const { name, root, failures } = await loadDocument(location, options).catch((error: unknown) => {
    throw error instanceof ModelError ? new DriftError(error.message) : error;
  });
  const refuse = (message: string): never => {
    throw new DriftError(describeProblem({ file: name, message }));
  };
  if (!options.lenient) for (const message of failures.values()) refuse(message);
  return {
    name,
    root,
    target: ({ $ref }) =>
      typeof $ref === "string"
        ? (localTarget(root, $ref) ?? refuse(failures.get($ref) ?? `cannot resolve $ref "${$ref}"`))
        : undefined,
  };
}
