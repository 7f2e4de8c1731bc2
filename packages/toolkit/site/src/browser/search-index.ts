import MiniSearch, { type SearchOptions } from "minisearch";
import { stemmer } from "stemmer";

export interface Entry {
  url: string;
  title: string;
  context: string;
  text: string;
  /** The names that this is the place for, such as the flags of a table. A match here counts for more. */
  defines?: string;
  /** What is described elsewhere, such as the fields of a response. A match here counts for less. */
  mentions?: string;
  /**
   * What its score is multiplied by.
   *
   * @default 1
   */
  weight?: number;
  maturity?: string;
}

export interface Hit extends Entry {
  /** The text around the first match. */
  excerpt: string;
}

const LIMIT = 12;
// The words that make a question of a topic.
const FILLER = new Set(
  "a all an and are can do does every for how i in is it my of on the to what why with".split(" "),
);
const FLAG_OR_WORD = /(?<![\w-])--[a-z][\w.-]*\w|[\p{L}\p{N}_]+/gu;

export function createSearch(entries: Entry[]): (query: string) => Hit[] {
  const index = new MiniSearch<Entry>({
    idField: "url",
    fields: ["title", "context", "text", "defines", "mentions"],
    tokenize: (text) => words(text).flatMap(withParts),
    // The word itself is kept beside its stem, so that it is found while it is still being typed.
    processTerm: (word) => [...new Set([word.toLowerCase(), stemOf(word)])],
  });
  index.addAll(entries);
  const byUrl = new Map(entries.map((entry) => [entry.url, entry]));
  const options: SearchOptions = {
    tokenize: topicWords,
    processTerm: stemOf,
    combineWith: "AND",
    prefix: true,
    boost: { title: 4, defines: 4, mentions: 0.2 },
    boostDocument: (url: string) => byUrl.get(url)?.weight ?? 1,
  };
  // Only a word that is nowhere on the site is taken for a typo. Two swapped letters are two edits.
  const fuzzy = (term: string): number | false =>
    term.length > 3 && !index.search(term, { ...options, processTerm: (same) => same }).length && 2;

  return (query) =>
    index
      .search(query, { ...options, fuzzy })
      .slice(0, LIMIT)
      .map(({ id, terms }) => {
        const entry = byUrl.get(id) as Entry;
        return { ...entry, excerpt: excerptOf(entry, terms[0] ?? "") };
      });
}

function words(text: string): string[] {
  return text.match(FLAG_OR_WORD) ?? [];
}

/** `listBooks` is found by its whole name and by "books", and `--dry-run` by "dry". */
function withParts(word: string): string[] {
  return [...new Set([word, ...word.split(/[_.-]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean)])];
}

function stemOf(word: string): string {
  return word.startsWith("--") ? word.toLowerCase() : stemmer(word);
}

function topicWords(query: string): string[] {
  const topic = words(query).filter((word) => !FILLER.has(word.toLowerCase()));
  return topic.length ? topic : words(query);
}

function excerptOf({ text, mentions = "" }: Entry, term: string): string {
  const whole = `${text} ${mentions}`.trim();
  // A phone shows about 45 characters, and the match should be among them.
  const start = whole.lastIndexOf(" ", whole.toLowerCase().indexOf(term) - 15) + 1;
  return (start ? "…" : "") + whole.slice(start, start + 200);
}
