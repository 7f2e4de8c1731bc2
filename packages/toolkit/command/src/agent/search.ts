import { flatten, knownValues, type Model, type Operation, wordsOf } from "@codesec/model";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { maturityOf } from "../reference/help.ts";
import { type Answer, clipped } from "./size.ts";

const MOST_RESULTS = 8;

const STOP_WORDS = new Set(
  "a an the of for to in on at by from with and or is are was were be do does has have this that it its s as i my our".split(
    " ",
  ),
);

/** Words that people and documents use for one thing. Each counts as its row's first. */
const SYNONYMS = [
  "delete remove erase drop destroy clear revoke",
  "create add new make post register",
  "update edit change modify set put patch",
  "get read fetch show see view look retrieve",
  "list all which",
  "search find",
  "cancel stop abort",
  "repository repo",
  "organization organisation org",
];
const USUAL_WORDS = new Map(
  SYNONYMS.map((row) => row.split(" ").map(stemmer)).flatMap((row) =>
    row.map((word) => [word, row[0]] as const),
  ),
);

function termOf(word: string): string | null {
  const lower = word.toLowerCase();
  if (STOP_WORDS.has(lower)) return null;
  const stem = stemmer(lower);
  return USUAL_WORDS.get(stem) ?? stem;
}

/** `wordsOf` splits names such as `listCVEs`, but knows only Latin letters. */
function tokenize(text: string): string[] {
  return [...wordsOf(text), ...(text.match(/[^\P{L}\p{Script=Latin}]+/gu) ?? [])];
}

function termsIn(text: string): string[] {
  return tokenize(text).flatMap((word) => termOf(word) ?? []);
}

/** Favours a title that says no more than was asked: "Delete a repository" over "Delete a repository's webhook". */
function closeness(title: string[], asked: string[]): number {
  return 1 + (2 * title.filter((term) => asked.includes(term)).length) / (title.length || 1);
}

/** A summary's first sentence says what the operation does. Any more is detail. */
function titleOf({ summary = "" }: Operation): string {
  return summary.split(/(?<=[a-z]{2}\.)\s+(?=[A-Z])/)[0] ?? "";
}

/** The values that its inputs list, such as `false_positive`, which is often the word that a person knows. */
function valuesOf(model: Model, { inputs }: Operation): string {
  const flat = inputs.map(({ schema }) => flatten(model, schema));
  return flat.flatMap((schema) => knownValues(flatten(model, schema.items ?? schema)) ?? []).join(" ");
}

/** Gives a function that finds operations from a person's words. */
export function searchIn(model: Model, operations: Operation[]): (query: string) => Answer {
  const index = new MiniSearch({
    fields: ["name", "summary", "description", "path", "tags", "values"],
    tokenize,
    processTerm: termOf,
    searchOptions: {
      boost: { name: 2, summary: 3, description: 0.5, values: 0.5 },
      prefix: (term) => term.length > 3,
      fuzzy: (term) => (term.length > 4 ? 1 : false),
    },
  });
  index.addAll(
    operations.map((operation, id) => {
      const { name, summary = "", description = "", path, tags } = operation;
      const title = titleOf(operation);
      const detail = `${summary.slice(title.length)} ${description}`;
      return {
        id,
        name,
        summary: title,
        description: detail,
        path,
        tags: tags.join(" "),
        values: valuesOf(model, operation),
      };
    }),
  );
  const titles = operations.map((operation) => termsIn(titleOf(operation) || operation.name));

  return (query) => {
    const named = operations.filter(({ name, operationId }) => [name, operationId].includes(query.trim()));
    const asked = termsIn(query);
    const ranked = index
      .search(query, { boostDocument: (id) => closeness(titles[id] ?? [], asked) })
      .flatMap(({ id }) => operations[id] ?? []);
    const found = [...new Set([...named, ...ranked])].slice(0, MOST_RESULTS).map(headlineOf);
    if (found.length > 0) return { operations: found };
    return {
      operations: [],
      note: `None of the ${operations.length} operations has these words. Try others.`,
    };
  };
}

export function headlineOf(operation: Operation): Answer {
  const { name, summary, description, method, path, effect, deprecated } = operation;
  const line = clipped(summary || description || `${method} ${path}`, 160);
  return { name, summary: line, effect, maturity: maturityOf(operation), ...(deprecated && { deprecated }) };
}
