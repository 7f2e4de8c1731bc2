import { DriftError } from "../error.ts";
import { routeOf } from "../finding.ts";
import type { Operation } from "../model/operation.ts";

/** Each name is an `operationId` or a route such as `GET /pets`. A typo must not read as "nothing changed". */
export function selectOperations(known: Operation[], names: readonly string[]): Operation[] {
  if (names.length === 0) throw new DriftError("the list of operations is empty");
  const isNamed = (operation: Operation, name: string): boolean =>
    operation.id === name || routeOf(operation) === name;
  for (const name of names) {
    if (known.some((operation) => isNamed(operation, name))) continue;
    const ids = [...new Set(known.flatMap(({ id }) => id ?? []))];
    const near = ids.filter((id) => id.toLowerCase().startsWith(name.toLowerCase().slice(0, -2))).slice(0, 5);
    throw new DriftError(
      `unknown operation "${name}"${near.length > 0 ? `; did you mean ${near.join(" or ")}?` : ""}`,
    );
  }
  return known.filter((operation) => names.some((name) => isNamed(operation, name)));
}
