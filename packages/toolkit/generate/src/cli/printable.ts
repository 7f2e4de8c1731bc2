/** Lines for a terminal or a CI log, where a document's control characters must not act. */
export function printable(lines: string[]): string {
  return lines.map((line) => `${line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, " ")}\n`).join("");
}
