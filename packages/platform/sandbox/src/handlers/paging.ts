import { createHash } from "node:crypto";
import { Refusal } from "@codesec/mock";
import { sortedKeys } from "@codesec/model";

/** The size of a page where the spec gives no default. */
const DEFAULT_PAGE_SIZE = 20;
const CHECK_RANGE = 1_000_000_000;

interface Listing<Row, Item> {
  rows: readonly Row[];
  itemsOf: (row: Row) => Item[];
  /** Whatever tells this listing from others: a cursor works only for the listing that gave it. */
  scope: unknown;
  /** The request's cursor, under its field's name. */
  from: Record<string, string | number | undefined>;
  size?: number | undefined;
}

interface Cursors {
  /** Empty after the last page. */
  cursor: string;
  /** The same for an operation that takes a number. Its rows must give one item at most. */
  numericCursor?: number;
}

/** One page. A cursor holds the position of the next item, so reading every page passes over the rows once. */
export function page<Row, Item>(listing: Listing<Row, Item>): Cursors & { items: Item[]; hasMore: boolean } {
  const { rows, itemsOf, size = DEFAULT_PAGE_SIZE } = listing;
  const scope = JSON.stringify(listing.scope, (_, value) => sortedKeys(value));
  const [firstRow, firstItem] = startOf(listing.from, scope);
  const items: Item[] = [];
  for (let row = firstRow; row < rows.length; row++) {
    const held = itemsOf(rows[row] as Row);
    for (let item = row === firstRow ? firstItem : 0; item < held.length; item++) {
      if (items.length === size) return { items, hasMore: true, ...cursorsAt(row, item, scope) };
      items.push(held[item] as Item);
    }
  }
  return { items, hasMore: false, cursor: "" };
}

/** One page of a listing whose pages are numbered from 0. */
export function numberedPage<Item>(
  items: readonly Item[],
  query: { page?: number; page_size?: number },
): Item[] {
  const { page = 0, page_size: size = DEFAULT_PAGE_SIZE } = query;
  if (size < 1) throw new Refusal(400, "page_size must be >= 1");
  return items.slice(page * size, (page + 1) * size);
}

function cursorsAt(row: number, item: number, scope: string): Cursors {
  const check = createHash("sha256").update(`${row} ${item} ${scope}`).digest().readUInt32BE();
  const numericCursor = row * CHECK_RANGE + (check % CHECK_RANGE);
  return { numericCursor, cursor: Buffer.from(`${numericCursor} ${item}`).toString("base64url") };
}

function startOf(from: Listing<unknown, unknown>["from"], scope: string): [row: number, item: number] {
  const [field, given] = Object.entries(from)[0] ?? [];
  if (!given) return [0, 0];
  const [number = 0, item = 0] =
    typeof given === "number" ? [given] : Buffer.from(given, "base64url").toString().split(" ").map(Number);
  const row = Math.floor(number / CHECK_RANGE);
  // In a number beyond 2^53, the check's digits are rounded away.
  if (Number.isSafeInteger(number) && Object.values(cursorsAt(row, item, scope)).includes(given))
    return [row, item];
  throw new Refusal(400, `${field} is not one that this listing gave out for this filter`);
}
