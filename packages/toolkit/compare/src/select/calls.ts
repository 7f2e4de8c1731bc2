import { flatten, isId, type Model, type Operation, typeOf } from "@codesec/model";

/** The operation that a call by path reaches, as with `client.GET` and `client.raw`, which name none. */
export function operationAt(model: Model, method: string, path: string): Operation | undefined {
  const given = path.replace(/\?.*/s, "").split("/");
  function fits(operation: Operation, segment: string, actual = ""): boolean {
    if (!segment.startsWith("{")) return segment === actual;
    const { schema = {} } =
      operation.parameters.find((one) => one.in === "path" && segment === `{${one.name}}`) ?? {};
    const flat = flatten(model, schema);
    // A word in place of an id, as in /books/search, means a route that the spec does not describe.
    return !(isId(flat) || typeOf(flat) === "integer") || /[\d{]/.test(actual);
  }
  const reached = model.operations.filter((operation) => {
    const wanted = operation.path.split("/");
    const isAlike = operation.method === method.toUpperCase() && wanted.length === given.length;
    return isAlike && wanted.every((segment, index) => fits(operation, segment, given[index]));
  });
  // A fixed segment wins over a placeholder.
  return reached.sort((a, b) => a.path.split("{").length - b.path.split("{").length)[0];
}

// `.GET("/books")`, and the method and path that `raw`, `rawItems` and `rawPages` take.
const callByPath = /(?:\.([A-Z]+)\(|["'`]([A-Z]+)["'`]\s*,)\s*["'`](\/[^"'`\s]*)/g;

/** The operations that source code calls by a path that it writes out. */
export const operationsCalledIn = (source: string, model: Model): Operation[] =>
  [...source.matchAll(callByPath)].flatMap(
    ([, member, argument, path = ""]) => operationAt(model, member ?? argument ?? "", path) ?? [],
  );
