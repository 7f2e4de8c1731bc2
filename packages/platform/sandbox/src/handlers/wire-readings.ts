import type { Store } from "../data/store.ts";
import type { Readings } from "../readings.ts";
import type { Handlers } from "./handler.ts";

const CAPPED_PAGE_SIZE = 7;
const WIDE_INTEGER = /^(id|.+Id|.+_id|numDependencies)$/;

type AnyHandler = (store: Store, call: { body?: { pageSize?: number } }) => unknown;

/** Applies the readings that hold for every operation alike. */
export function withWireReadings(handlers: Handlers): Handlers {
  const wrap =
    (handler: AnyHandler): AnyHandler =>
    (store, call) => {
      const { readings } = store;
      const pageSize = call.body?.pageSize ?? 0;
      const capped = readings.pageSize === "capped" && pageSize > CAPPED_PAGE_SIZE;
      const body = capped ? { ...call.body, pageSize: CAPPED_PAGE_SIZE } : call.body;
      return asSent(handler(store, body ? { ...call, body } : call), readings);
    };
  const wrapped = Object.entries(handlers).map(([id, handler]) => [id, wrap(handler as AnyHandler)]);
  return Object.fromEntries(wrapped) as Handlers;
}

function asSent(response: unknown, { ids, emptyValues }: Readings): unknown {
  if (ids === "documented" && emptyValues === "sent") return response;
  const text = JSON.stringify(response, function (this: unknown, key: string, value: unknown) {
    const isEmpty = !value || (Array.isArray(value) && value.length === 0);
    if (emptyValues === "omitted" && isEmpty && !Array.isArray(this)) return undefined;
    return ids === "strings" && typeof value === "number" && WIDE_INTEGER.test(key) ? String(value) : value;
  });
  return JSON.parse(text);
}
