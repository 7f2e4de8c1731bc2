const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

// Line breaks, terminal controls, and the marks that reorder text on screen.
const unprintable = /[\p{Cc}\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
// GitHub's runner obeys its older command syntax anywhere in a line.
const runnerCommand = /#(?=#\[)/g;

/** One line that a terminal or a CI log shows and does not obey. */
export const plain = (text: string): string =>
  text.replace(unprintable, unicodeEscape).replace(runnerCommand, unicodeEscape);

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** For a table cell on GitHub: no markup, link, image, mention or emoji. */
export function markdown(text: string): string {
  return (
    plain(text)
      .replace(/[&<>]/g, (character) => entities[character] ?? "")
      // `[]` and an underscore inside a word are common in field paths, and mean nothing to Markdown.
      .replace(/[\\`*~|$]|\[(?!\])|(?<!\[)\]|(?<=\])\(|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&")
      // GitHub links these after it has removed backslashes, so only a zero-width space stops it.
      .replace(/@|#(?=\d)|:(?=\S)|(?<=www)\./gi, "$&&#8203;")
  );
}

export const annotationData = (text: string): string => plain(text).replaceAll("%", "%25");

export const annotationProperty = (text: string): string =>
  annotationData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

/** The escapes are JSON's own, so a parser gets the text back as it was. */
export const json = (value: unknown): string =>
  JSON.stringify(value, null, 2).split("\n").map(plain).join("\n");
