import type { Bulk } from "@codesec/runtime";
import { PLACEHOLDER, placeholdersIn } from "../http.ts";
import { defined, ifAny } from "../json.ts";
import type { Call } from "../operation/entry.ts";
import { isNeeded } from "../operation/inputs.ts";
import { flatTypeOf } from "../schema/flatten.ts";
import type { Route } from "../types/contract.ts";
import type { Input } from "../types/model.ts";
import type { NamedSchemas } from "../types/schema.ts";
import { spacedWords } from "../words.ts";
import { isIdList } from "./id-lists.ts";

const BULK = /\b(bulk|batch)\b/;
/** An input that says what to do. */
const CHANGE = /^(new|set|add|remove|update|changes?|patch)\b|^action$/;
/** One that says how much to do, why, or to what kind of record, and not to which. */
const SELECTS_NOTHING = /^(limit|max \w+|dry run|force|note|comment|reason)$|\b(type|kind)$/;
/** A flag that says how to do it, or that takes in more. */
const MANNER = /^(include|dedup|notify|send|skip|async|cascade|permanent|hard|silent|recursive|invert)/;
/** The object that holds an edit's new values. */
const NEW_VALUES = /^(data|values|fields|attributes|properties|payload)$/;
/** All that such a write takes can only say which records it is for. */
const REMOVES = /\b(delete|remove|purge|destroy|archive|revoke|cancel)\b/;
const EDITS = /\b(update|edit|modify|change|set|assign)\b/;
const ACCOUNTS = ["account", "tenant", "org", "organization", "workspace"];
const FILTER = /^(filters?|where|query|selectors?|selection|criteria)$/;

export const isFilterName = (name: string): boolean => FILTER.test(spacedWords(name));

/** The inputs that a bulk write's guards can see: the query's, and the fields of a flat body. */
export function flatInputs({ inputs, body }: Call): Input[] {
  return inputs.filter(
    (input) =>
      input.name === input.wireName &&
      (input.in === "body" ? body?.layout !== "whole" : input.in === "query"),
  );
}

/** A write that the document's own words call bulk or batch. The route's evidence says where they do. */
export function conventionalBulk(model: NamedSchemas, route: Route, call: Call): Bulk | undefined {
  if (route.effect !== "write") return undefined;
  const places = {
    operationId: route.operationId,
    summary: route.summary,
    path: route.path.replace(PLACEHOLDER, "").split("/").filter(Boolean).slice(-2).join(" "),
    // Later sentences often point to another operation, for doing this in bulk.
    description: route.description?.trim().split(/[.\n]/, 1)[0],
  };
  for (const [place, text = ""] of Object.entries(places)) {
    const [word] = BULK.exec(spacedWords(text)) ?? [];
    if (!word) continue;
    const maySelect = possibleSelectors(model, route, call);
    route.evidence = { ...route.evidence, bulk: `Its ${place} says "${word}".` };
    return defined({ maySelect });
  }
  return undefined;
}

/**
 * Where a list of ids or a filter is optional, a call may select nothing. Names don't say for sure which other inputs
 * select, so each that might is listed. Nothing where the call always says what it acts on.
 */
function possibleSelectors(model: NamedSchemas, route: Route, call: Call): string[] | undefined {
  const { path, method, operationId = "", summary = "" } = route;
  const title = spacedWords(`${operationId} ${summary}`);
  const removes = method === "DELETE" || REMOVES.test(title);
  // The account, or whatever else the path names, is all that the call could reach.
  const inPath = placeholdersIn(path).map((name) => spacedWords(name).split(" ")[0]);
  const scopes = [...ACCOUNTS, ...inPath];
  const isScope = (words: string): boolean =>
    scopes.some((scope) => words === `${scope} id` || words === `${scope} slug`);
  const inputs = flatInputs(call).filter(({ name, schema }) => {
    const words = spacedWords(name);
    const isManner = MANNER.test(words) && flatTypeOf(model, schema) === "boolean";
    const isNewValues = NEW_VALUES.test(words) && flatTypeOf(model, schema) === "object" && !removes;
    return (
      !CHANGE.test(words) && !SELECTS_NOTHING.test(words) && !isScope(words) && !isManner && !isNewValues
    );
  });
  const isList = ({ schema }: Input): boolean => flatTypeOf(model, schema) === "array";
  const selects = (input: Input): boolean =>
    isFilterName(input.name) || isIdList(model, input, { isDrastic: true }) || (removes && isList(input));
  const listsItsItems = (input: Input): boolean =>
    isNeeded(input) && !selects(input) && /^(array|object)$/.test(flatTypeOf(model, input.schema) ?? "");
  // A removal of one batch names it in the path, or in an input that is always there.
  const isOpenEnded = removes && !path.endsWith("}") && !inputs.some(isNeeded);
  if (!(inputs.some(selects) || isOpenEnded) || inputs.some(listsItsItems)) return undefined;
  const always = inputs.filter((input) => selects(input) && isNeeded(input));
  if (always.length > 0) return always.map(({ name }) => name);
  // What is always there, such as the kind of record, narrows nothing by itself.
  const optional = inputs.filter((input) => !isNeeded(input));
  // Where an edit names no input as its change, any but its ids and filters may be one.
  const hasNamedChange = flatInputs(call).some(
    ({ name }) => CHANGE.test(spacedWords(name)) || NEW_VALUES.test(spacedWords(name)),
  );
  const isVague =
    (method === "PATCH" || method === "PUT" || EDITS.test(title)) && !removes && !hasNamedChange;
  return ifAny(optional.filter((input) => !isVague || selects(input)).map(({ name }) => name));
}
