import { camelCase, type Model, type Operation, unrivalled, wordsOf } from "@codesec/model";
import { isFunctionName } from "@codesec/model/load";
import type { Suggestion } from "./overlay-text.ts";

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
export function nameSuggester({ operations }: Model): (operation: Operation) => Suggestion | undefined {
  const free = unrivalled(operations.flatMap((operation) => [operation.name, shortName(operation)]));
  return (operation) => {
    const name = shortName(operation);
    if (name === undefined || !free.has(name)) return undefined;
    return { update: { "x-name": name }, reason: `Shorter than ${operation.name}.` };
  };
}
