import type { Reader } from "../contract/reader.ts";
import type { ReadRoute } from "../contract/routes.ts";
import { authorsName } from "../conventions/names.ts";
import type { Model, Operation } from "../types/model.ts";
import { assignCommands, isCommand } from "./commands.ts";
import { assignNames, type Claim, isFunctionName, shortenNames } from "./names.ts";

/** A route, with the document that it is from. */
export interface Entry extends ReadRoute {
  reader: Reader;
  document: number;
}

export type Identity = Pick<Operation, "name" | "group" | "command">;

/** What each route is called. Those that will be skipped take part, so that no name shifts once they are mended. */
export function identitiesOf(entries: Entry[], previous: Pick<Model, "operations"> | undefined): Identity[] {
  const earlier = new Map(previous?.operations.map(({ method, path, name }) => [`${method} ${path}`, name]));
  const chosenName = choices(
    "x-name",
    isFunctionName,
    "must be an identifier that starts with a small letter and is not reserved",
  );
  const claims = entries.map((entry): Claim => {
    const { route, document } = entry;
    return {
      route,
      document,
      chosen: chosenName(entry),
      previous: earlier.get(`${route.method} ${route.path}`),
    };
  });
  shortenNames(claims);
  const assigned = assignNames(claims);
  for (const claim of claims.filter((each) => each.short === assigned.get(each))) {
    const { route } = claim;
    route.evidence = { ...route.evidence, name: `Its operationId has what ${authorsName(route)?.by} adds.` };
  }
  const names = claims.map((claim) => assigned.get(claim) ?? "");

  const chosenCommand = choices(
    "x-command",
    isCommand,
    "must be a group and a command in kebab case, such as [books, list]",
  );
  const named = entries.map((entry, index) => ({
    route: entry.route,
    name: names[index] ?? "",
    chosen: chosenCommand(entry),
  }));
  return assignCommands(named).map(([group, command], index) => ({
    name: names[index] ?? "",
    group,
    command,
  }));
}

/** Reads an extension whose value no two operations may share. */
function choices<Value>(
  key: string,
  isValid: (value: unknown) => value is Value,
  rule: string,
): (entry: Entry) => Value | undefined {
  const holders = new Map<string, string>();
  return ({ node, reader, route }) => {
    const value = node[key];
    if (value === undefined) return undefined;
    if (!isValid(value)) return reader.mistaken(node, key, rule);
    const holder = holders.get(String(value));
    if (holder) return reader.mistaken(node, key, `${JSON.stringify(value)} is already that of ${holder}`);
    holders.set(String(value), `${route.method} ${route.path}`);
    return value;
  };
}
