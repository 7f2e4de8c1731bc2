import type { Bulk } from "@codesec/runtime";
import { conventionalBulk, flatInputs } from "../conventions/bulk.ts";
import { defined, list, record } from "../json.ts";
import { fieldAt, objectView } from "../schema/fields.ts";
import { flatTypeOf, flatten } from "../schema/flatten.ts";
import type { Input, Operation } from "../types/model.ts";
import type { NamedSchemas } from "../types/schema.ts";
import { type Call, type Entry, type Extension, extensionOn } from "./entry.ts";

const KEYS = ["filter", "modifiers", "selectors", "filterOptional", "changes", "errors", "limit"];
const LIMIT_KEYS = ["input", "count", "ids"];

/** What `x-bulk` says. Without it, what the conventions find in an operation that is not paginated. */
export function bulkOf(
  model: NamedSchemas,
  entry: Entry,
  call: Call & Pick<Operation, "pagination">,
): Bulk | undefined {
  const { node, route } = entry;
  if (node["x-bulk"] === false) return undefined;
  const stated = extensionOn(entry, "x-bulk", KEYS);
  if (!stated) return call.pagination ? undefined : conventionalBulk(model, route, call);
  if (call.pagination) stated.complain("can't stand beside x-pagination");
  return checkedBulk(model, call, stated);
}

/** Checks `x-bulk` against the operation. A name that matched nothing would be a guard that never acts. */
function checkedBulk(model: NamedSchemas, call: Call, { written, complain }: Extension): Bulk {
  const { filter, selectors, modifiers, errors, limit, filterOptional = false } = written;
  const inputNamed = (name: unknown): Input | undefined =>
    flatInputs(call).find((input) => input.name === name);
  const responseHas = (name: unknown, types: string[]): boolean =>
    typeof name === "string" &&
    /^[^.]+$/.test(name) &&
    call.successes.some(({ format, schema = {} }) => {
      const field = format === "json" && fieldAt(model, schema, name);
      return field && types.includes(flatTypeOf(model, field) ?? String(types[0]));
    });

  if (typeof filterOptional !== "boolean") complain("needs true or false in filterOptional");
  if (!Array.isArray(modifiers ?? [])) complain("needs a list in modifiers");
  for (const key of ["selectors", "changes"].filter((each) => written[each] !== undefined)) {
    if (list(written[key]).length === 0) complain(`needs a list of inputs in ${key}`);
    for (const name of list(written[key]).filter((each) => !inputNamed(each)))
      complain(`has "${name}" in ${key}, which is no query parameter or field of a flat body`);
  }

  const input = inputNamed(filter);
  const view = input?.in === "body" ? objectView(model, input.schema) : undefined;
  if (filter !== undefined && !view) complain("needs filter to name an input that is an object in the body");
  if (filter !== undefined && selectors !== undefined) complain("takes filter or selectors, and not both");
  if (filter === undefined && selectors === undefined && !filterOptional)
    complain("needs filter or selectors, or else filterOptional: true");
  for (const name of list(modifiers).filter((each) => view && !view.fields.has(String(each)))) {
    complain(`has the modifier "${name}", which is no field of ${filter}`);
  }
  if (errors !== undefined && !responseHas(errors, ["array"]))
    complain("needs errors to name a list at the top level of the response");
  if (limit === undefined) return written as Bulk;

  const { input: size, count, ids } = record(limit);
  const { default: stated, maximum } = flatten(model, inputNamed(size)?.schema ?? {});
  const most = Number(stated ?? maximum);
  if (Object.keys(record(limit)).some((key) => !LIMIT_KEYS.includes(key)))
    complain(`takes only ${LIMIT_KEYS.join(", ")} in limit`);
  if (!(most > 0)) complain("needs limit.input to name an input with a default or a maximum");
  if (!responseHas(count, ["integer", "number", "string"]))
    complain("needs limit.count to name a number at the top level of the response");
  if (ids !== undefined && !list(selectors).includes(ids))
    complain("needs limit.ids to be one of its selectors");
  return { ...written, limit: defined({ input: size, default: most, count, ids }) } as Bulk;
}
