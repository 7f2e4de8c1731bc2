import truncate from "cli-truncate";
import stringWidth from "string-width";
import { cellText, printable, type Row } from "./text.ts";

const GAP = "  ";
const NARROWEST = 4;

/** Lines up rows, of which a header is the first. To fit `width`, the widest columns are cut, with "…". */
export function tableLines(rows: readonly Row[], width: number = Number.POSITIVE_INFINITY): string[] {
  const cells = rows.map((row) => row.map((value) => printable(cellText(value))));
  const wanted: number[] = [];
  for (const row of cells) {
    for (const [at, cell] of row.entries()) wanted[at] = Math.max(wanted[at] ?? 0, stringWidth(cell));
  }
  const cap = widestThatFits(wanted, width - GAP.length * (wanted.length - 1));

  return cells.map((row) => {
    const padded = row.map((cell, at) => {
      const text = cut(cell, cap);
      return text + " ".repeat(Math.max(0, Math.min(wanted[at] ?? 0, cap) - stringWidth(text)));
    });
    const line = padded.join(GAP).trimEnd();
    // There can be too many columns for even the narrowest to fit.
    return cap === NARROWEST ? cut(line, width) : line;
  });
}

function cut(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const shortened = truncate(text, width);
  // The library keeps a wide letter that straddles the limit.
  return stringWidth(shortened) > width ? truncate(text, width - 1) : shortened;
}

/** Narrow columns keep their width, and the others share what is left. */
function widestThatFits(wanted: number[], room: number): number {
  let left = room;
  for (const [at, width] of wanted.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (wanted.length - at));
    if (width > share) return Math.max(share, NARROWEST);
    left -= width;
  }
  return Number.POSITIVE_INFINITY;
}
