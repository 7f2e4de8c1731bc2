import type { Dependency } from "@codesec/sdk";
import { type Ecosystem, ecosystemNamed } from "../ecosystems.ts";
import { countOf, textOf } from "../fields.ts";
import type { Target } from "../lists/target.ts";
import { getOrInsert } from "../maps.ts";
import { type Order, orderOf } from "../versions/orders.ts";
import { judge } from "../versions/range.ts";
import type { FoundDependency } from "./exposure.ts";
import { keysOfDependency, keysOfTarget, relationOf } from "./names.ts";

/** So that an estate in which every name differs does not fill the memory. */
const MOST_REMEMBERED = 500_000;

export interface Match {
  repositoryId: string;
  dependency: FoundDependency;
  /** Why it is only a possible hit, if it is. */
  doubt: string | undefined;
}

type Verdict = { target: Target; doubt: string | undefined };

/** What is known of one name in one ecosystem. */
interface Known {
  /** The targets that it is, or may be. */
  related: (Verdict & { order: Order })[];
  byVersion: Map<string, Verdict[]>;
}

const newMap = (): Map<never, never> => new Map<never, never>();
const NO_VERDICTS: Verdict[] = [];
/** Why a hit is only possible, by how its name is related and how its version was judged. */
const DOUBTS = {
  same: undefined,
  match: undefined,
  possible: "its version cannot be compared",
  artifact: "the list gives no Maven group",
  module: "the list names a path inside this module",
};

/** Judges dependencies against targets. Each name and version is judged once, however many rows have it. */
export class Matcher {
  readonly #byKey = new Map<string, Target[]>();
  /** By ecosystem, name and version. A name that no target has is `null`. */
  readonly #verdicts = new Map<unknown, Map<string, Known | null>>();
  #remembered = 0;
  readonly #inUse = new Set<Target>();
  readonly #matches = new Map<Target, Map<string, Match>>();

  constructor(targets: Iterable<Target>) {
    for (const target of targets) {
      for (const key of keysOfTarget(target)) getOrInsert(this.#byKey, key, () => []).push(target);
    }
  }

  isInUse(target: Target): boolean {
    return this.#inUse.has(target);
  }

  matchesOf(target: Target): Match[] {
    const matches = [...(this.#matches.get(target)?.values() ?? [])];
    // A path that is in use as a module is no part of the module above it.
    return this.isInUse(target) ? matches.filter(({ doubt }) => doubt !== DOUBTS.module) : matches;
  }

  /** Takes one row. Giving it again changes nothing. */
  add(repositoryId: string, name: string, row: Dependency): void {
    const byName = getOrInsert(this.#verdicts, row.ecosystem, newMap);
    let known = byName.get(name);
    if (known === undefined) {
      this.#makeRoom();
      known = this.#lookUp(name, ecosystemNamed(textOf(row.ecosystem) ?? ""));
      byName.set(name, known);
    }
    if (known === null) return;

    const version = textOf(row.package?.versionSpecifier) ?? "";
    let verdicts = known.byVersion.get(version);
    if (!verdicts) {
      this.#makeRoom();
      verdicts = verdictsOn(version, known);
      known.byVersion.set(version, verdicts);
    }
    for (const { target, doubt } of verdicts) {
      const dependency = foundIn(row, name);
      const identity = [repositoryId, row.ecosystem, name, version, dependency.line, dependency.lockfile];
      getOrInsert(this.#matches, target, newMap).set(identity.join(" "), { repositoryId, dependency, doubt });
    }
  }

  #lookUp(name: string, ecosystem: Ecosystem | undefined): Known | null {
    const related: Known["related"] = [];
    for (const key of keysOfDependency(name)) {
      for (const target of this.#byKey.get(key) ?? []) {
        const relation = relationOf(target, { name, ecosystem });
        if (relation === "same") this.#inUse.add(target);
        if (relation)
          related.push({ target, doubt: DOUBTS[relation], order: orderOf(ecosystem ?? target.ecosystem) });
      }
    }
    // A copy has no spare room, which adds up over a long list.
    return related.length > 0 ? { related: related.slice(), byVersion: new Map() } : null;
  }

  #makeRoom(): void {
    if (++this.#remembered < MOST_REMEMBERED) return;
    this.#verdicts.clear();
    this.#remembered = 0;
  }
}

function verdictsOn(version: string, { related }: Known): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const { target, doubt, order } of related) {
    const judgement = judge(version, target.versions, order);
    if (judgement !== "none") verdicts.push({ target, doubt: doubt ?? DOUBTS[judgement] });
  }
  return verdicts.length > 0 ? verdicts : NO_VERDICTS;
}

function foundIn(
  { package: named, ecosystem, transitivity, definedAt }: Dependency,
  name: string,
): FoundDependency {
  const reach = textOf(transitivity)?.toLowerCase();
  return {
    name,
    version: textOf(named?.versionSpecifier) ?? "",
    ecosystem: textOf(ecosystem) ?? null,
    transitivity: reach === "direct" || reach === "transitive" ? reach : "unknown",
    lockfile: textOf(definedAt?.path) ?? null,
    line: countOf(definedAt?.startLine) || null,
    url: textOf(definedAt?.url) ?? null,
  };
}
