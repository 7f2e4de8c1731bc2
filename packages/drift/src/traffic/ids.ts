import spec from "@codesec/types/openapi.json" with { type: "json" };
import { list, record } from "../json.ts";

interface Source {
  operationId: string;
  /** A field of the reply, such as `projects[].id`. */
  field: string;
  /** The record may be gone while the id is still listed, so a 404 proves nothing. */
  mayBeStale?: boolean;
}

/** Where the spec says that a probe finds a value for a path parameter, best first. */
export function idSources(name: string): Source[] {
  return list(record(record(spec.components.parameters)[name])["x-id-from"]) as Source[];
}

export function idsAt(body: unknown, field: string): string[] {
  const values = field
    .split(/\.|(?=\[])/)
    .reduce<unknown[]>(
      (nodes, step) => nodes.flatMap((node) => (step === "[]" ? list(node) : [record(node)[step]])),
      [body],
    );
  const ids = values.filter((value) => typeof value === "string" || Number.isSafeInteger(value)).map(String);
  // An empty or dot segment would address another route.
  return [...new Set(ids)].filter((id) => !/^\.{0,2}$/.test(id));
}
