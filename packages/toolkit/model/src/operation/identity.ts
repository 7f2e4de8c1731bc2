import type { Model } from "../types/model.ts";
import { type Identity, isCommand, withCommands } from "./commands.ts";
import type { Entry } from "./entry.ts";
import { assignNames, isFunctionName } from "./names.ts";

/** What each route is called. Those that will be skipped take part, so that no name shifts once they are mended. */
export function identitiesOf(entries: Entry[], previous: Pick<Model, "operations"> | undefined): Identity[] {
  const earlier = new Map(previous?.operations.map(({ method, path, name }) => [`${method} ${path}`, name]));
  const chosenName = choices(
    "x-name",
    isFunctionName,
    "must be an identifier that starts with a small letter and is not reserved",
  );
  const chosenCommand = choices(
    "x-command",
    isCommand,
    "must be a group and a command in kebab case, such as [books, list]",
  );
  const names = assignNames(
    entries.map((entry) => {
      const { route, document } = entry;
      return {
        route,
        document,
        chosen: chosenName(entry),
        previous: earlier.get(`${route.method} ${route.path}`),
      };
    }),
  );
  return withCommands(
    entries.map((entry, index) => ({
      route: entry.route,
      name: names[index] ?? "",
      chosen: chosenCommand(entry),
    })),
  );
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
