import {
  collectionsOf,
  fieldsOf,
  flatTypeOf,
  list,
  type Model,
  type Operation,
  placeholdersIn,
  record,
} from "@codesec/model";
import { pathShape } from "../findings/difference.ts";

/** A response whose records give values for the last parameters of a path. */
export interface IdSource {
  operation: Operation;
  /** Where the records are in its response, such as `books[]`. */
  records: string;
  /** The field of a record that each parameter takes. Empty for the record itself. */
  keys: string[];
  /** The document names this source, with `x-id-from`. */
  declared?: { mayBeStale?: boolean };
  /** The operation that reads one such record, and so can confirm an id. */
  read?: Operation | undefined;
  /** It is the list right above that read, and the parameter is named after the key, so each id should be found. */
  isSure?: boolean;
}

/** What commonly identifies a record, for a list that no collection explains. */
const usualKeys = ["id", "number", "username", "login", "slug", "key", "name", "sha"];

/** Gives a function that lists, best first, the sources for the path parameter at `position` (from 1). */
export function idSourcesIn(model: Model): (operation: Operation, position: number) => IdSource[] {
  const collections = collectionsOf(model);
  return ({ path, parameters }, position) => {
    const name = placeholdersIn(path)[position - 1] ?? "";
    const declared = parameters.find((one) => one.in === "path" && one.name === name)?.idSources ?? [];
    if (declared.length > 0) {
      return declared.flatMap((source) => {
        const operation = model.operations.find(({ operationId }) => operationId === source.operationId);
        return operation ? { operation, records: source.field, keys: [""], declared: source } : [];
      });
    }
    const address = prefixOf(path, position);
    const above = model.operations.find(
      (one) => one.method === "GET" && `${pathShape(one.path)}/{}` === address,
    );
    const ofCollections = collections.flatMap(({ members, keys }) => {
      const here = members.filter(({ operation }) => pathShape(operation.path) === address);
      if (here.length === 0 || keys.length === 0 || !keys.every((key) => key !== undefined)) return [];
      const { operation: read, at: recordAt } = here.find(({ role }) => role === "read") ?? {};
      const parent = prefixOf(path, position - keys.length);
      const lists = members.filter(
        (one) => one.role === "list" && prefixOf(one.operation.path, Infinity) === parent,
      );
      // Another list of the same kind, such as /admin/hooks for /user/hooks/{id}, may hold other records.
      const own = lists.filter(({ operation }) => operation === above);
      const isSure =
        own.length > 0 &&
        recordAt !== undefined &&
        name.toLowerCase().endsWith(`${keys.at(-1)}`.toLowerCase());
      return (own.length > 0 ? own : lists).map(({ operation, at = "" }) => ({
        operation,
        records: `${at}[]`,
        keys,
        read,
        isSure,
      }));
    });
    if (ofCollections.length > 0 || !above) return ofCollections;
    return [name, ...usualKeys, ""].map((key) => ({
      operation: above,
      records: `${listIn(model, above)}[]`,
      keys: [key],
    }));
  };
}

/** The field of a response that holds its list, or nothing where the response is the list. */
function listIn(model: Model, { pagination, successes }: Operation): string {
  const fields = [...fieldsOf(model, successes[0]?.schema)];
  return pagination?.items ?? fields.find(([, field]) => flatTypeOf(model, field) === "array")?.[0] ?? "";
}

/** A path's shape, up to and including its first `count` placeholders. */
const prefixOf = (path: string, count: number): string =>
  pathShape(path)
    .split("{}")
    .slice(0, -1)
    .slice(0, count)
    .map((part) => `${part}{}`)
    .join("");

const valuesAt = (root: unknown, field: string): unknown[] =>
  (field.match(/\[]|[^.[]+/g) ?? []).reduce<unknown[]>(
    (nodes, step) => nodes.flatMap((node) => (step === "[]" ? list(node) : [record(node)[step]])),
    [root],
  );

// An empty or dot segment would address another route.
const isId = (value: unknown): boolean =>
  Number.isSafeInteger(value) || (typeof value === "string" && !/^\.{0,2}$/.test(value));

/** The values that each of a response's records gives, without repeats. */
export function idsIn(body: unknown, { records, keys }: IdSource): string[][] {
  const all = valuesAt(body, records).map((one) => keys.map((key) => valuesAt(one, key)[0]));
  const usable = all.filter((ids) => ids.every(isId)).map((ids) => ids.map(String));
  return [...new Map(usable.map((ids) => [JSON.stringify(ids), ids])).values()];
}
