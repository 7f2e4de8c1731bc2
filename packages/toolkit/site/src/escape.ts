export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A value as a Markdown code span, which no backtick or blank line in it can end. */
export function codeSpan(value: unknown): string {
  const text = String(value).replace(/\s*\n\s*/g, " ") || '""';
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return longest ? `${fence} ${text} ${fence}` : fence + text + fence;
}

/** Makes the spec's words fit one line or table cell of Markdown. Code spans stay, and HTML becomes text. */
export function oneLine(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/`[^`]*`|</g, (match) => (match === "<" ? "&lt;" : match))
    .replaceAll("|", "\\|");
}
