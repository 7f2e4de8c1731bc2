import * as pep440 from "@renovatebot/pep440";
import * as rubygems from "@renovatebot/ruby-semver";
import semver from "semver";
import type { Ecosystem } from "../ecosystems.ts";
import { compareMaven } from "./maven.ts";

/** How an ecosystem orders its versions. */
export interface Order {
  /** Gives the form that `compare` takes, or nothing if the text is no version of this ecosystem. */
  normalise(version: string): string | undefined;
  compare(a: string, b: string): number;
  /** The suffix that names one build of a version, as in `2.1.0+cu118`. A bound without it covers every build. */
  build?: RegExp;
}

const COMMIT = /^(?=.*[a-f])[\da-f]{7,}$|^\d{40}$/i;
/** Most versions are three numbers, which every ecosystem accepts and orders alike. They need no parser. */
const PLAIN = /^(0|[1-9]\d{0,8})\.(0|[1-9]\d{0,8})\.(0|[1-9]\d{0,8})$/;
const MAX_LENGTH = 256;
const NUGET = /^(\d+(?:\.\d+){0,3})(-[\da-z-]+(?:\.[\da-z-]+)*)?(?:\+[\w.-]+)?$/;
const COMPOSER =
  /^(\d+(?:\.\d+){0,3})[._-]?(?:(stable|beta|b|rc|alpha|a|patch|pl|p)((?:[.-]?\d+)*))?([.-]?dev)?(?:\+\S+)?$/;
/** By their first letters: dev, alpha, beta, RC, stable and patch. */
const COMPOSER_STABILITIES = "dabrsp";
const GEM_PLATFORM =
  /-(x86|x64|i\d86|arm|aarch64|ppc|powerpc|s390|riscv|universal|java|jruby|mswin|mingw|darwin|linux)[\w.-]*$/;
const LOOSE = { loose: true };

const SEMVER: Order = {
  normalise: (version) =>
    semver.parse(
      // Seven digits alone are a short commit that happens to have no letter.
      version.replace(/^(?!\d{7,}$)\d+(\.\d+)?(?=$|[-+])/, (start, minor) => start + (minor ? ".0" : ".0.0")),
      // A loose reading would take the fourth number of 1.2.30.4 for a pre-release.
      { loose: !/^\d+\.\d+\.\d+\./.test(version) },
    )?.raw,
  compare: (a, b) => semver.compare(a, b, LOOSE),
};

/** Semantic versions with one to four numbers, and no regard to case. It also serves where no ecosystem is known. */
const NUGET_ORDER: Order = {
  normalise: (version) => NUGET.exec(version.toLowerCase())?.[0],
  compare(a, b) {
    const [, leftNumbers = "", leftLabel = ""] = NUGET.exec(a) ?? [];
    const [, rightNumbers = "", rightLabel = ""] = NUGET.exec(b) ?? [];
    return (
      compareNumbers(numbersIn(leftNumbers), numbersIn(rightNumbers)) ||
      semver.compare(`0.0.0${leftLabel}`, `0.0.0${rightLabel}`, LOOSE)
    );
  },
};

const ORDERS: Partial<Record<Ecosystem, Order>> = {
  npm: SEMVER,
  cargo: SEMVER,
  go: SEMVER,
  hex: SEMVER,
  swift: SEMVER,
  pub: { ...SEMVER, compare: (a, b) => semver.compareBuild(a, b, LOOSE), build: /\+.*/ },
  pypi: {
    normalise: (version) => pep440.valid(version) ?? undefined,
    compare: pep440.compare,
    build: /\+.*/,
  },
  maven: {
    normalise: (version) => /^\d[\w.+-]*(?<!\+)$/.exec(version)?.[0],
    compare: compareMaven,
    build: /-(jre|android)$/,
  },
  gem: {
    normalise: (version) => rubygems.valid(version.replace(GEM_PLATFORM, "")) ?? undefined,
    compare: (a, b) => Number(rubygems.gt(a, b)) - Number(rubygems.lt(a, b)),
  },
  composer: {
    normalise: (version) => COMPOSER.exec(version.toLowerCase())?.[0],
    compare: (a, b) => compareNumbers(composerKey(a), composerKey(b)),
  },
};

export function orderOf(ecosystem: Ecosystem | undefined): Order {
  return (ecosystem && ORDERS[ecosystem]) ?? NUGET_ORDER;
}

/** Every order that a package of no stated ecosystem may turn out to have. */
export const ALL_ORDERS: readonly Order[] = [...new Set([NUGET_ORDER, ...Object.values(ORDERS)])];

/** The version as `order` compares it. A commit, a URL, a branch or a range gives nothing. */
export function orderable(version: string, order: Order): string | undefined {
  if (PLAIN.test(version)) return version;
  const bare = version.trim().replace(/^=*\s*v?/i, "");
  const isVersion =
    /^\d/.test(bare) && bare.length <= MAX_LENGTH && !COMMIT.test(bare) && !/\.x\b/i.test(bare);
  return isVersion ? order.normalise(bare) : undefined;
}

/** Compares two versions that `orderable` gave. */
export function compareVersions(a: string, b: string, order: Order): number {
  const [left, right] = [PLAIN.exec(a), PLAIN.exec(b)];
  if (!left || !right) return order.compare(a, b);
  const differenceAt = (at: number): number => Number(left[at]) - Number(right[at]);
  return differenceAt(1) || differenceAt(2) || differenceAt(3);
}

/** Compares only the numbers that two versions start with, so `5.0.0-beta.1` equals `5`. */
export function compareReleases(a: string, b: string): number {
  const releaseOf = (version: string): number[] => {
    const [, epoch = "0", numbers = ""] = /^v?(?:(\d+)!)?([\d.]*)/i.exec(version) ?? [];
    return [Number(epoch), ...numbersIn(numbers)];
  };
  return compareNumbers(releaseOf(a), releaseOf(b));
}

function composerKey(version: string): number[] {
  const [, release = "", stability, level = "", dev] = COMPOSER.exec(version) ?? [];
  const padded = (text: string): number[] => [...numbersIn(text), 0, 0, 0, 0].slice(0, 4);
  const rank = COMPOSER_STABILITIES.indexOf((stability ?? (dev ? "dev" : "stable")).charAt(0));
  return [...padded(release), rank, ...padded(level), dev ? 0 : 1];
}

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

function compareNumbers(a: number[], b: number[]): number {
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const difference = (a[at] ?? 0) - (b[at] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
