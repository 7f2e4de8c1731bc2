import type { Route } from "../types/contract.ts";
import { kebabCase, singular, wordsOf } from "../words.ts";

export type Command = [group: string, command: string];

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
export function assignCommands(operations: Named[]): Command[] {
  const candidates = operations.map(({ route, name, chosen }): Command[] => {
    if (chosen) return [chosen];
    const [group, words] = [groupWords(route), wordsOf(name)];
    return [kebabCase(shortened(words, group)), kebabCase(words)].map((command) => [
      kebabCase(group),
      command,
    ]);
  });
  const claims = new Map<string, number>();
  for (const key of candidates.flatMap((own) => [...new Set(own.map(String))]))
    claims.set(key, (claims.get(key) ?? 0) + 1);

  const taken = new Set(operations.flatMap(({ chosen }) => (chosen ? [String(chosen)] : [])));
  return candidates.map(([short = ["", ""], long]) => {
    if (!long || claims.get(String(short)) === 1) return short;
    let free = long;
    for (let count = 2; taken.has(String(free)); count++) free = [long[0], `${long[1]}-${count}`];
    taken.add(String(free));
    return free;
  });
}
