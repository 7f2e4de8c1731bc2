import { type Fields, fieldOf, isObject } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import type { Route } from "../http/call.ts";
import { merge } from "../operations/encode.ts";
import type { Values } from "../operations/input.ts";

/** The value at a dotted name. A key that has a dot in it, such as `@odata.nextLink`, is tried first. */
export function valueAt(holder: unknown, name: string | undefined): unknown {
  if (name === "") return holder;
  if (name === undefined || !isObject(holder)) return undefined;
  const dot = name.indexOf(".");
  if (name in holder || dot < 0) return fieldOf(holder, name);
  return valueAt(fieldOf(holder, name.slice(0, dot)), name.slice(dot + 1));
}

/** The request's pagination fields, wherever the definition puts them. */
export interface RequestFields {
  get(name: string | undefined): unknown;
  set(name: string, value: unknown): void;
}

/** It also asks for the largest pages, unless the input sets a size. */
export function requestFields(route: Route, values: Values): RequestFields {
  const { in: place, pageSize } = route.pagination as Pagination;
  const get = (name: string | undefined): unknown => valueAt(values[place], name);

  function set(name: string, value: unknown): void {
    if (value === undefined) return;
    const fields = (values[place] ?? {}) as Fields;
    // Only a parameter in the style of an object has fields in a query.
    const isOneKey = name in fields || (place === "query" && !((name.split(".")[0] as string) in fields));
    const keys = isOneKey ? [name] : name.split(".");
    values[place] = merge(
      fields,
      keys.reduceRight((inner, key) => ({ [key]: inner }), value),
    ) as Fields;
  }

  if (pageSize) set(pageSize[0], get(pageSize[0]) ?? pageSize[2]);
  return { get, set };
}
