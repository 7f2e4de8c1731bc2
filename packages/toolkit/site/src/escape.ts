export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Makes the spec's words fit one line or table cell of Markdown. Code spans stay, and HTML becomes text. */
export function oneLine(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/`[^`]*`|</g, (match) => (match === "<" ? "&lt;" : match))
    .replaceAll("|", "\\|");
}
