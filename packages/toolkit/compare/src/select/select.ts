import type { Operation } from "@codesec/model";
import { DriftError } from "../error.ts";
import { pathShape, routeShape, type Subject } from "../findings/difference.ts";

/** The part of an SDK that a run was asked to check. */
export interface Selection {
  operations: Operation[];
  /** Routes that the spec lacks, which the user calls with `client.raw`. */
  rawRoutes: Subject[];
}

/** A generated function may have another name than its operation's id. */
const namesOf = ({ operationId, name }: Subject): string[] =>
  [operationId, name].filter((one) => one !== undefined);

function routeIn(name: string): Subject | undefined {
  const [, method, path] = /^([a-z-]+) +(\/\S*)$/i.exec(name) ?? [];
  return method && path ? { method: method.toUpperCase(), path } : undefined;
}

function isNamed(subject: Subject, name: string): boolean {
  const route = routeIn(name);
  return (
    namesOf(subject).includes(name) || routeShape(subject) === (route ? routeShape(route) : pathShape(name))
  );
}

/** Each name is an `operationId` or a route such as `GET /pets`. A typo must not read as "nothing changed". */
export function selectOperations<Known extends Subject>(known: Known[], names: readonly string[]): Known[] {
  if (names.length === 0) throw new DriftError("the list of operations is empty");
  for (const name of names) {
    if (known.some((subject) => isNamed(subject, name))) continue;
    const ids = [...new Set(known.flatMap(namesOf))];
    const near = ids.filter((id) => id.toLowerCase().startsWith(name.toLowerCase().slice(0, -2))).slice(0, 5);
    throw new DriftError(
      `unknown operation "${name}"${near.length > 0 ? `; did you mean ${near.join(" or ")}?` : ""}`,
    );
  }
  return known.filter((subject) => names.some((name) => isNamed(subject, name)));
}

export function selectWithRawRoutes(known: Operation[], names: readonly string[]): Selection {
  const raw = names.filter((name) => routeIn(name) && !known.some((subject) => isNamed(subject, name)));
  const others = names.filter((name) => !raw.includes(name));
  return {
    operations: raw.length > 0 && others.length === 0 ? [] : selectOperations(known, others),
    rawRoutes: [...new Set(raw)].flatMap((name) => routeIn(name) ?? []),
  };
}
