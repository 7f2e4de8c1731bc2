import { guessPagination, type Model, type Operation } from "@codesec/model";
import { loadModel, overlayTarget, type ReadOptions } from "@codesec/model/load";
import { suggestBulk } from "./bulk.ts";
import { suggestClientParameters } from "./client-parameters.ts";
import { nameSuggester } from "./names.ts";
import { actionLines, comment, flow, type Suggestion } from "./overlay-text.ts";
import { suggestPathIds } from "./path-ids.ts";
import { suggestRead } from "./reads.ts";

const HEADER = `# Guesses from the names in the document. Check each against the provider's docs, and delete what is wrong.
# An action that is commented out waits for you to settle the doubt above it.
# Then: codesec-generate <document> --overlay <this file> --out <folder>`;

/** A commented overlay for these documents, for a person to review. */
export async function suggest(files: string[], options: ReadOptions = {}): Promise<string> {
  const { model, documents } = await loadModel(files, options);
  const targetOf = (keys: string[]): string | undefined =>
    documents.map((document) => overlayTarget(document, keys)).find(Boolean);
  const suggestName = nameSuggester(model);
  const groups = [
    { title: "The client", keys: [], suggestions: [suggestClientParameters(model)] },
    ...model.operations.map((operation) => ({
      title: [`${operation.method} ${operation.path}`, operation.summary].filter(Boolean).join(": "),
      keys: ["paths", operation.path, operation.method.toLowerCase()],
      suggestions: [suggestName(operation), ...suggestionsFor(model, operation)],
    })),
  ];

  // Paths may share one item, and operations one schema.
  const printed = new Set<string>();
  const blocks = groups.flatMap(({ title, keys, suggestions }) => {
    const actions = suggestions.flatMap((suggestion) => {
      const target = suggestion && targetOf([...keys, ...(suggestion.keys ?? [])]);
      const id = JSON.stringify([target, suggestion?.update]);
      if (!suggestion || !target || printed.has(id)) return [];
      printed.add(id);
      return [{ ...suggestion, target }];
    });
    return actions.length > 0
      ? [[comment(title), ...linesOf(actions)].map((line) => `  ${line}`).join("\n")]
      : [];
  });
  const info = { title: `Extensions for ${model.info.title || "an API"}`, version: "1" };
  const body = blocks.join("\n\n") || `  ${comment("There is nothing to suggest.")}`;
  return `${HEADER}\noverlay: 1.0.0\ninfo: ${flow(info)}\nactions:\n${body}\n`;
}

function suggestionsFor(model: Model, operation: Operation): (Suggestion | undefined)[] {
  const read = suggestRead(operation);
  return [
    read,
    read || operation.effect === "read" ? suggestPaging(model, operation) : undefined,
    read ? undefined : suggestBulk(model, operation),
    ...suggestPathIds(model, operation),
  ];
}

/** Pagination that the conventions saw signs of, and left in doubt. What is conclusive needs no overlay. */
function suggestPaging(model: Model, operation: Operation): Suggestion | undefined {
  if (operation.pagination || operation.bulk) return undefined;
  const { written, evidence = "", doubt } = guessPagination(model, operation, operation) ?? {};
  return doubt ? { update: { "x-pagination": written }, reason: evidence, doubt } : undefined;
}

/** One action for all that is sure of an operation, and one in comments for each doubt. */
function linesOf(actions: (Suggestion & { target: string })[]): string[] {
  const sure = actions.filter(({ doubt }) => !doubt);
  return [
    ...(sure[0] ? actionLines(sure[0].target, sure) : []),
    ...actions.flatMap((action) =>
      action.doubt ? [action.doubt, ...actionLines(action.target, [action])].map(comment) : [],
    ),
  ];
}
