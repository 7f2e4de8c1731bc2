import { createHash } from "node:crypto";
import { Refusal } from "@codesec/mock";

/** The size of a page where the spec gives no default. */
const DEFAULT_PAGE_SIZE = 20;
const CHECK_RANGE = 1_000_000_000;

interface Listing<Row, Item> {
  rows: readonly Row[];
  /** The item that a row gives, or undefined to leave the row out. */
  select: (row: Row) => Item | undefined;
  /** Whatever tells this listing from others: a cursor works only for the listing that gave it. */
  scope: unknown;
  /** The request's cursor, under its field's name. */
  from: Record<string, string | number | undefined>;
  size?: number | undefined;
}

/** One page. The cursor holds the position of the next match, so reading every page passes over the rows once. */
export function page<Row, Item>(listing: Listing<Row, Item>): { items: Item[]; next?: number } {
  const { rows, select, size = DEFAULT_PAGE_SIZE } = listing;
  const scope = JSON.stringify(listing.scope, withSortedKeys);
  const items: Item[] = [];
  for (let position = startOf(listing.from, scope); position < rows.length; position++) {
    const item = select(rows[position] as Row);
    if (item === undefined) continue;
    if (items.length === size) return { items, next: cursorAt(position, scope) };
    items.push(item);
  }
  return { items };
}

interface NestedListing<Row, Item> {
  rows: readonly Row[];
  itemsOf: (row: Row) => Item[];
  scope: unknown;
  cursor: string | undefined;
  size: number | undefined;
}

/** One page, where each row gives many items. The cursor holds a row and an item, and is empty after the last. */
export function nestedPage<Row, Item>(listing: NestedListing<Row, Item>): { items: Item[]; next: string } {
  const { rows, itemsOf, cursor, size = DEFAULT_PAGE_SIZE } = listing;
  const scope = JSON.stringify(listing.scope, withSortedKeys);
  const cursorFor = (row: number, item: number): string =>
    `${row}-${item}-${textCursor(cursorAt(0, `${row} ${item} ${scope}`))}`;
  const [firstRow = 0, firstItem = 0] = cursor ? cursor.split("-", 2).map(Number) : [];
  if (cursor && cursor !== cursorFor(firstRow, firstItem)) throw foreignCursor("cursor");

  const items: Item[] = [];
  for (let row = firstRow; row < rows.length; row++) {
    const held = itemsOf(rows[row] as Row);
    for (let item = row === firstRow ? firstItem : 0; item < held.length; item++) {
      if (items.length === size) return { items, next: cursorFor(row, item) };
      items.push(held[item] as Item);
    }
  }
  return { items, next: "" };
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

/** A cursor for an operation that takes text. It is empty after the last page. */
export function textCursor(cursor: number | undefined): string {
  return cursor === undefined ? "" : Buffer.from(cursor.toString(36)).toString("base64url");
}

function cursorAt(position: number, scope: string): number {
  const check = createHash("sha256").update(`${position} ${scope}`).digest().readUInt32BE();
  return position * CHECK_RANGE + (check % CHECK_RANGE);
}

function startOf(from: Record<string, string | number | undefined>, scope: string): number {
  const [field, given] = Object.entries(from)[0] ?? [];
  if (!given) return 0;
  const cursor =
    typeof given === "number" ? given : Number.parseInt(Buffer.from(given, "base64url").toString(), 36);
  const position = Math.floor(cursor / CHECK_RANGE);
  const genuine = cursorAt(position, scope);
  // In a number beyond 2^53, the check's digits are rounded away.
  const checkable = position > 0 && Number.isSafeInteger(cursor);
  if (checkable && (given === genuine || given === textCursor(genuine))) return position;
  throw foreignCursor(field);
}

function foreignCursor(field: string | undefined): Refusal {
  return new Refusal(400, `${field} is not one that this listing gave out for this filter`);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
