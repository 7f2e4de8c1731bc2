// The readings that hold for every operation alike.
import type { Call } from "@codesec/mock";
import { record } from "@codesec/model";
import type { Readings } from "../readings.ts";

const CAPPED_PAGE_SIZE = 7;
const WIDE_INTEGER = /^(id|.+Id|.+_id|numDependencies)$/;

export function asRead(call: Call, readings: Readings): Call {
  const body = record(call.body);
  const isCapped = readings.pageSize === "capped" && Number(body.pageSize) > CAPPED_PAGE_SIZE;
  return isCapped ? { ...call, body: { ...body, pageSize: CAPPED_PAGE_SIZE } } : call;
}

export function asSent(response: unknown, { ids, emptyValues }: Readings): unknown {
  if (ids === "documented" && emptyValues === "sent") return response;
  const text = JSON.stringify(response, function (this: unknown, key: string, value: unknown) {
    const isEmpty = !value || (Array.isArray(value) && value.length === 0);
    if (emptyValues === "omitted" && isEmpty && !Array.isArray(this)) return undefined;
    return ids === "strings" && typeof value === "number" && WIDE_INTEGER.test(key) ? String(value) : value;
  });
  return JSON.parse(text);
}
