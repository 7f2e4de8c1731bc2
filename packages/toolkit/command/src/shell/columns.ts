// CSV has a column for each field of a nested object. A list, or an object whose keys vary, is JSON in one cell.
import { type Field, isRecord } from "../calls/values.ts";

const asField = (path: string[]): Field => ({ name: path.join("."), path });

/** A column for each value in these records that `columns` have no place for. */
export function columnsLacking(columns: Field[], records: unknown[], depth: number): Field[] {
  const keyOf = (path: string[]): string => path.join("\0");
  const covered = new Set(columns.map(({ path }) => keyOf(path)));
  const parents = new Set(columns.flatMap(({ path }) => path.map((_, at) => keyOf(path.slice(0, at)))));
  const found = new Map<string, { path: string[]; isBlank: boolean }>();

  function search(record: Record<string, unknown>, above: string[]): void {
    for (const [name, value] of Object.entries(record)) {
      const path = [...above, name];
      const key = keyOf(path);
      if (covered.has(key)) continue;
      const isBlank = value === null || (isRecord(value) && Object.keys(value).length === 0);
      if (isRecord(value) && !isBlank && path.length < depth) {
        parents.add(key);
        search(value, path);
      } else if (!isBlank || !found.has(key)) found.set(key, { path, isBlank });
    }
  }
  for (const record of records) if (isRecord(record)) search(record, []);
  // A `null` in place of an object leaves its fields' cells empty, and needs no column of its own.
  return [...found].flatMap(([key, { path, isBlank }]) => (isBlank && parents.has(key) ? [] : asField(path)));
}
