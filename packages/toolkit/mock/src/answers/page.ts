import { fieldAt, objectView, type Schema } from "@codesec/model";
import { fromText } from "../call/from-text.ts";
import type { Call } from "../call/read-call.ts";
import { isAlive } from "../records/entry.ts";
import { valueAt, withValueAt } from "./dotted.ts";
import { withPageFacts } from "./page-envelope.ts";
import { type Listing, windowOf } from "./pager.ts";
import type { Values } from "./values.ts";

/** The page that a call asks for, with fields and headers that agree with it. */
export function pageOf(
  values: Values,
  call: Call,
  listing: Listing,
): { body: unknown; headers: Record<string, string> } {
  const { operation } = call;
  const { pagination } = operation;
  const { envelope, schema, at } = listing;
  const alive = listing.entries.filter(isAlive);
  const { next, ...window } = windowOf(values, call, listing);
  const [total, hasMore] = [alive.length, next !== undefined];
  const facts = { ...window, total, totalPages: Math.ceil(total / window.size), hasMore, nextUrl: next?.url };
  const items = alive.slice(window.offset, window.offset + window.size).map(listing.itemOf);

  let body = withValueAt(withPageFacts(values, envelope, { schema, facts, listAt: at }), at, items);
  const { style = "cursor", cursor } = pagination ?? {};
  const nextField = { cursor: pagination?.next ?? cursor, link: pagination?.next }[style as string];
  const named: [string | undefined, unknown][] = [
    [pagination?.hasMore, hasMore],
    [pagination?.total, total],
    [pagination?.totalPages, facts.totalPages],
    [nextField, style === "link" ? next?.url : next?.cursor],
  ];
  for (const [name, value] of named) if (name) body = withField(values, body, { schema, name, value });

  const declared = Object.values(operation.replies).flatMap(({ headers = {} }) => Object.keys(headers));
  const hasLink = next?.url && ((style === "link" && !nextField) || declared.includes("link"));
  const headers = {
    ...(hasLink && { link: `<${next.url}>; rel="next"` }),
    ...(declared.includes("x-total-count") && { "x-total-count": String(total) }),
  };
  return { body, headers };
}

/** Sets a field in the type that its schema gives it, or empties it. */
function withField(
  values: Values,
  body: unknown,
  { schema, name, value }: { schema: Schema; name: string; value: unknown },
): unknown {
  const field = fieldAt(values.model, schema, name) ?? {};
  if (value !== undefined) {
    const typed = values.fits(field, value) ? value : fromText(values.model, field, String(value));
    return withValueAt(body, name, typed);
  }
  const [, holder = "", key = name] = objectView(values.model, schema)?.fields.has(name)
    ? []
    : (/^(.*)\.(.*)$/.exec(name) ?? []);
  if (!valueAt(body, holder)) return body;
  const isRequired =
    objectView(values.model, fieldAt(values.model, schema, holder) ?? {})?.required.has(key) ?? false;
  return withValueAt(body, name, values.emptied(field, { isRequired, had: "" }));
}
