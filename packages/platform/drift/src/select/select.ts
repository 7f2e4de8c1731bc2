import { DriftError } from "../error.ts";
import { pathShape, routeOf, type Subject } from "../finding.ts";
import type { RouteView } from "../view/view.ts";

/** A generated function may have another name than its operation's id. */
export function namesOf({ id, route }: RouteView): string[] {
  return [id, "name" in route && route.name].filter((name) => typeof name === "string");
}

function routeIn(name: string): Subject | undefined {
  const [, method, path] = /^(get|put|post|delete|options|head|patch|trace) +(\/\S*)$/i.exec(name) ?? [];
  return method && path
    ? { method: method.toUpperCase(), path, id: undefined, maturity: undefined }
    : undefined;
}

function isNamed(view: RouteView, name: string): boolean {
  const route = routeIn(name);
  return (
    namesOf(view).includes(name) || pathShape(routeOf(view)) === pathShape(route ? routeOf(route) : name)
  );
}

/** Each name is an `operationId` or a route such as `GET /pets`. A typo must not read as "nothing changed". */
export function selectOperations<Known extends RouteView>(known: Known[], names: readonly string[]): Known[] {
  if (names.length === 0) throw new DriftError("the list of operations is empty");
  for (const name of names) {
    if (known.some((view) => isNamed(view, name))) continue;
    const ids = [...new Set(known.flatMap(namesOf))];
    const near = ids.filter((id) => id.toLowerCase().startsWith(name.toLowerCase().slice(0, -2))).slice(0, 5);
    throw new DriftError(
      `unknown operation "${name}"${near.length > 0 ? `; did you mean ${near.join(" or ")}?` : ""}`,
    );
  }
  return known.filter((view) => names.some((name) => isNamed(view, name)));
}

/** The same, where a route that the spec lacks is one that the user calls with `client.raw`. */
export function selectWithRawRoutes<Known extends RouteView>(
  known: Known[],
  names: readonly string[],
): { operations: Known[]; rawRoutes: Subject[] } {
  const raw = names.filter((name) => routeIn(name) && !known.some((view) => isNamed(view, name)));
  const others = names.filter((name) => !raw.includes(name));
  return {
    operations: raw.length > 0 && others.length === 0 ? [] : selectOperations(known, others),
    rawRoutes: [...new Set(raw)].flatMap((name) => routeIn(name) ?? []),
  };
}
