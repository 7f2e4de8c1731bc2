import type { Ecosystem } from "../ecosystems.ts";
import { describeRanges, type Range } from "../versions/range.ts";

/** A package to look for. */
export interface Target {
  name: string;
  /** Other names that the row could mean. */
  aliases?: string[] | undefined;
  /** Only if the row states it. Packages of other ecosystems then do not match. */
  ecosystem: Ecosystem | undefined;
  /** Alternatives: a package matches when any one holds. */
  versions: Range[];
  /** The id of the advisory that names it. */
  advisory?: string | undefined;
  /** What else the row may be, such as a domain. Finding no package by its name then settles nothing. */
  lookalike?: string | undefined;
}

/** Refuses what no lockfile holds as a name. It would match nothing, and that looks like good news. */
export function checkedName(name: string): string {
  if (!/^@?[\w.~+-]+([/:][\w.~+-]+)*$/.test(name))
    throw new Error(`${JSON.stringify(name)} is no package's name`);
  return name;
}

export function withAliases(target: Target, names: string[]): Target {
  const aliases = [...(target.aliases ?? []), ...names.filter((name) => name !== target.name)];
  return aliases.length > 0 ? { ...target, aliases } : target;
}

/** The package and its versions, as they were understood. */
export function labelOf({ name, versions }: Target): string {
  return `${name} ${describeRanges(versions)}`;
}
