import { camelCase, type Model, type Operation, wordsOf } from "@codesec/model";
import { isFunctionName } from "@codesec/model/load";
import { operationKeys, type Suggestion } from "./suggestion.ts";

/** `ListBooks` of `LibraryService_ListBooks`. One word alone, such as `get` of `books/get`, would say too little. */
function shortName({ operationId = "", name }: Operation): string | undefined {
  const parts = operationId.split(/[./:]|_(?=[A-Z][a-z])|(?<=^[A-Z][A-Za-z\d]*)_(?=[a-z]+[A-Z])/);
  const words = wordsOf(parts.at(-1) ?? "");
  // Any other name was chosen, or had to differ from another.
  const isDerived = name === camelCase(wordsOf(operationId));
  const short = camelCase(words);
  return isDerived && parts.length > 1 && words.length > 1 && isFunctionName(short) ? short : undefined;
}

/** Names without their service, where no other operation has or would get the same. */
export function suggestNames({ operations }: Model): Map<Operation, Suggestion> {
  const claims = new Map<string | undefined, number>();
  for (const name of operations.flatMap((operation) => [operation.name, shortName(operation)])) {
    claims.set(name, (claims.get(name) ?? 0) + 1);
  }
  return new Map(
    operations.flatMap((operation): [Operation, Suggestion][] => {
      const name = shortName(operation);
      if (name === undefined || claims.get(name) !== 1) return [];
      return [
        [
          operation,
          {
            keys: operationKeys(operation),
            update: { "x-name": name },
            reason: `Shorter than ${operation.name}.`,
          },
        ],
      ];
    }),
  );
}
