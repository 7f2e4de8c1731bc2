import type { Dependency } from "@codesec/sdk";
import { ecosystemNamed } from "../ecosystems.ts";
import { countOf, textOf } from "../fields.ts";
import type { Target } from "../lists/target.ts";
import { orderOf } from "../versions/orders.ts";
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

type ByName = Map<string, Map<unknown, Verdict[]> | null>;

const NO_VERDICTS: Verdict[] = [];
const DOUBTS = {
  artifact: "the list gives no Maven group",
  module: "the list names a path inside this module",
};

/** Judges dependencies against targets. Each name and version is judged once, however many rows have it. */
export class Matcher {
  readonly #byKey = new Map<string, Target[]>();
  /** By ecosystem, name and version. A name that no target has is `null`. */
  readonly #verdicts = new Map<unknown, ByName>();
  #remembered = 0;
  readonly #inUse = new Set<Target>();
  readonly #matches = new Map<Target, Map<string, Match>>();

  constructor(targets: Iterable<Target>) {
    for (const target of targets) {
      for (const key of keysOfTarget(target)) {
        const others = this.#byKey.get(key);
        if (others) others.push(target);
        else this.#byKey.set(key, [target]);
      }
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
    const byName = this.#verdicts.get(row.ecosystem) ?? this.#startEcosystem(row.ecosystem);
    let byVersion = byName.get(name);
    if (byVersion === undefined) {
      this.#makeRoom();
      byVersion = this.#candidates(name).length > 0 ? new Map() : null;
      byName.set(name, byVersion);
    }
    if (byVersion === null) return;

    const version = row.package?.versionSpecifier;
    let verdicts = byVersion.get(version);
    if (!verdicts) {
      this.#makeRoom();
      verdicts = this.#judge(foundIn(row, name));
      byVersion.set(version, verdicts.length > 0 ? verdicts : NO_VERDICTS);
    }
    for (const { target, doubt } of verdicts) {
      const dependency = foundIn(row, name);
      const identity = [
        repositoryId,
        row.ecosystem,
        name,
        version,
        dependency.line,
        dependency.lockfile,
      ].join(" ");
      this.#matchesFor(target).set(identity, { repositoryId, dependency, doubt });
    }
  }

  #startEcosystem(ecosystem: unknown): ByName {
    const byName: ByName = new Map();
    this.#verdicts.set(ecosystem, byName);
    return byName;
  }

  #candidates(name: string): Target[] {
    return keysOfDependency(name).flatMap((key) => this.#byKey.get(key) ?? []);
  }

  #judge({ name, version, ecosystem: word }: FoundDependency): Verdict[] {
    const ecosystem = ecosystemNamed(word ?? "");
    return this.#candidates(name).flatMap((target): Verdict[] => {
      const relation = relationOf(target, { name, ecosystem });
      if (!relation) return [];
      if (relation === "same") this.#inUse.add(target);
      const judgement = judge(version, target.versions, orderOf(ecosystem ?? target.ecosystem));
      if (judgement === "none") return [];
      if (relation !== "same") return [{ target, doubt: DOUBTS[relation] }];
      return [{ target, doubt: judgement === "possible" ? "its version cannot be compared" : undefined }];
    });
  }

  #matchesFor(target: Target): Map<string, Match> {
    const matches = this.#matches.get(target) ?? new Map();
    this.#matches.set(target, matches);
    return matches;
  }

  #makeRoom(): void {
    if (++this.#remembered < MOST_REMEMBERED) return;
    this.#verdicts.clear();
    this.#remembered = 0;
  }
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
