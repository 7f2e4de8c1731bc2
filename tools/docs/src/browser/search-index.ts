import MiniSearch from "minisearch";

export interface Entry {
  url: string;
  title: string;
  context: string;
  text: string;
  /** What is described elsewhere, such as the fields of a reply. A match here counts for less. */
  mentions?: string;
  /** Only an operation has one. */
  maturity?: string;
}

export interface Hit extends Entry {
  /** The text around the first match. */
  excerpt: string;
}

const LIMIT = 12;
// The words that make a question of a topic.
const FILLER = new Set(
  "a an and are can do does for how i in is it my of on the to what why with".split(" "),
);

export function createSearch(entries: Entry[]): (query: string) => Hit[] {
  const index = new MiniSearch<Entry>({
    idField: "url",
    fields: ["title", "context", "text", "mentions"],
    // `listLockfiles` is found by its whole name and by "lockfiles", and `SCAN_STATUS_RUNNING` by "running".
    tokenize: (text) =>
      words(text).flatMap((word) => [...new Set([word, ...word.split(/_|(?<=[a-z])(?=[A-Z])/)])]),
  });
  index.addAll(entries);
  const byUrl = new Map(entries.map((entry) => [entry.url, entry]));

  return (query) => {
    const find = (fuzzy: number | false): ReturnType<typeof index.search> =>
      index.search(query, {
        tokenize: topicWords,
        combineWith: "AND",
        prefix: true,
        fuzzy,
        boost: { title: 4, mentions: 0.2 },
        boostDocument: (url: string) => (byUrl.get(url)?.maturity ? 2 : 1),
      });
    // Near spellings count only when nothing matches as typed.
    const exact = find(false);
    return (exact.length ? exact : find(0.25)).slice(0, LIMIT).map(({ id, terms }) => {
      const entry = byUrl.get(id) as Entry;
      return { ...entry, excerpt: excerptOf(entry, terms[0] ?? "") };
    });
  };
}

function words(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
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
