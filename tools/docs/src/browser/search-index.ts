import MiniSearch from "minisearch";

export interface Entry {
  url: string;
  title: string;
  context: string;
  text: string;
  /** Only an operation has one. */
  maturity?: string;
}

export interface Hit extends Entry {
  /** The part of `text` around the first match. */
  excerpt: string;
}

const LIMIT = 12;

export function createSearch(entries: Entry[]): (query: string) => Hit[] {
  const words = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const index = new MiniSearch<Entry>({
    idField: "url",
    fields: ["title", "context", "text"],
    // `listLockfiles` is found by its whole name, and by "lockfiles".
    tokenize: (text) =>
      words(text).flatMap((word) => [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])]),
  });
  index.addAll(entries);
  const byUrl = new Map(entries.map((entry) => [entry.url, entry]));

  return (query) => {
    const find = (fuzzy: number | false): ReturnType<typeof index.search> =>
      index.search(query, {
        tokenize: words,
        combineWith: "AND",
        prefix: true,
        fuzzy,
        boost: { title: 4 },
        boostDocument: (url: string) => (byUrl.get(url)?.maturity ? 2 : 1),
      });
    // Near spellings count only when nothing matches as typed.
    const exact = find(false);
    return (exact.length ? exact : find(0.25)).slice(0, LIMIT).map(({ id, terms }) => {
      const entry = byUrl.get(id) as Entry;
      const start = entry.text.lastIndexOf(" ", entry.text.toLowerCase().indexOf(terms[0] ?? "") - 50) + 1;
      return { ...entry, excerpt: (start ? "…" : "") + entry.text.slice(start, start + 200) };
    });
  };
}
