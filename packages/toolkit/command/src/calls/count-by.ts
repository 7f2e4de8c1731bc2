import { type Field, valueAt } from "./values.ts";

export interface Count {
  value: unknown;
  count: number;
}

/** Counts records by a field as they come, and holds none of them. */
export class Tally {
  total = 0;
  readonly #path: string[];
  readonly #counts = new Map<string, Count>();

  constructor({ path }: Field) {
    this.#path = path;
  }

  /** A record counts once under each value of a list, such as its tags, and under `null` if it has none. */
  add(records: unknown[]): void {
    for (const record of records) {
      const values: unknown[] = [valueAt(record, this.#path)].flat(this.#path.length + 1);
      const byKey = new Map(
        (values.length > 0 ? values : [null]).map((value = null) => [JSON.stringify(value), value]),
      );
      for (const [key, value] of byKey) {
        const counted = this.#counts.get(key) ?? { value, count: 0 };
        counted.count++;
        this.#counts.set(key, counted);
      }
    }
    this.total += records.length;
  }

  /** Largest first. Ties go by value, so that the order doesn't depend on the server's. */
  counts(): Count[] {
    return [...this.#counts]
      .sort(([oneKey, one], [otherKey, other]) => other.count - one.count || (oneKey < otherKey ? -1 : 1))
      .map(([, counted]) => counted);
  }
}
