import { stringify } from "csv-stringify/sync";
import type { Row } from "./text.ts";

/** CSV in which text stays text in a spreadsheet: one that starts as a formula does gets a `'` in front. */
export function csvText(rows: readonly Row[]): string {
  return stringify([...rows], {
    escape_formulas: true,
    // Some spreadsheets split on these, and would find a formula after one.
    quoted_match: /[\r;\t]/,
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
