import { unrivalled } from "../maps.ts";
import type { Route } from "../types/contract.ts";
import type { Operation } from "../types/model.ts";
import { kebabCase, numbered, singular, wordsOf } from "../words.ts";

type Command = [group: string, command: string];

export type Identity = Pick<Operation, "name" | "group" | "command">;

interface Named {
  route: Route;
  name: string;
  /** From `x-command`. */
  chosen: Command | undefined;
}

export function isCommand(value: unknown): value is Command {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((word) => typeof word === "string" && /^[a-z\d]+(-[a-z\d]+)*$/.test(word))
  );
}

/** Its first tag, or else the first part of its path that names something. */
function groupWords({ tags, path }: Route): string[] {
  const segments = path.split("/").filter((segment) => !/[{#]|^(api|rest|v\d.*)$/i.test(segment));
  return [...tags, ...segments].map(wordsOf).find((words) => words.length > 0) ?? ["operations"];
}

/** `listBooks` in the group `books` is `list`. */
function shortened(name: string[], group: string[]): string[] {
  const start = name.findIndex((_, at) =>
    group.every((word, index) => singular(word) === singular(name[at + index] ?? "")),
  );
  return start < 0 || name.length === group.length ? name : name.toSpliced(start, group.length);
}

/** The command line's words for each operation. Where two would share the short ones, neither gets them. */
export function withCommands(operations: Named[]): Identity[] {
  const wishes = operations.map(({ route, name, chosen }) => {
    if (chosen) return { name, group: chosen[0], short: chosen[1] };
    const [group, words] = [groupWords(route), wordsOf(name)];
    return {
      name,
      group: kebabCase(group),
      short: kebabCase(shortened(words, group)),
      long: kebabCase(words),
    };
  });
  const free = unrivalled(
    wishes.flatMap(({ group, short, long = short }) => [
      ...new Set([`${group} ${short}`, `${group} ${long}`]),
    ]),
  );
  const taken = new Set(operations.map(({ chosen }) => chosen?.join(" ")));
  return wishes.map(({ name, group, short, long }) => {
    if (long === undefined || free.has(`${group} ${short}`)) return { name, group, command: short };
    const command = numbered(long, (each) => taken.has(`${group} ${each}`));
    taken.add(`${group} ${command}`);
    return { name, group, command };
  });
}
