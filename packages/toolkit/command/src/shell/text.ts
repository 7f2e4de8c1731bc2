/** Spells out control characters, so that a project's name cannot redraw the terminal or forge a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? one : many}`;
}

/** A value in a table: nothing for a missing one, and JSON for a list or an object. */
export function cellText(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export type Row = readonly unknown[];

/** Text as one word of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w/%.:@=,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
