import { list, record } from "@codesec/model";

/** The ids in a field of a response, such as `books[].id`. */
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
