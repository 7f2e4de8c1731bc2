import { type Ecosystem, ecosystemOfName } from "./ecosystems.ts";
import { describeVersions, type Versions } from "./versions.ts";

/** A package to look for. */
export interface Target {
  name: string;
  /** Other names that the row could mean. */
  aliases?: string[] | undefined;
  ecosystem: Ecosystem | undefined;
  /** Whether the name may have lost its capitals, as a Go module's does in a package URL. */
  mayBeLowerCased?: boolean;
  /** Alternatives: a package matches when any one holds. */
  versions: Versions[];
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
  const described = versions.map((each) => {
    const { exactVersion } = each;
    if (!exactVersion || !(exactVersion.startsWith("v") || ecosystemOfName(name) === "go")) {
      return describeVersions(each);
    }
    const bare = exactVersion.replace(/^v/, "");
    return `v${bare} || ${bare}`;
  });
  return `${name} ${described.join(" || ")}`;
}
