import type { Target } from "../lists/target.ts";
import type { Versions } from "../lists/versions.ts";

const SEPARATORS = /[-_.]+/;
/** Each separator triples the spellings. */
const MAX_MIXED_SEPARATORS = 6;

/** The names under which lockfiles may hold a package. The one that was written comes first. */
export function likelyNames(target: Target): string[] {
  const { name, aliases = [], ecosystem } = target;
  const lower = name.toLowerCase();
  const names = [name, ...aliases, lower];
  // A name of no known ecosystem may be PyPI's.
  const marks = ecosystem === "cargo" ? "-_" : ecosystem === "pypi" || !ecosystem ? "-_." : "";
  names.push(...[...marks].map((mark) => lower.split(SEPARATORS).join(mark)));
  if (ecosystem === "pypi" || ecosystem === "nuget") names.push(capitalised(lower));
  if (ecosystem === "pypi") names.push(...mixedNames(lower));
  if (ecosystem === "swift") names.push(lower.replace(/.*\//, ""));
  if (ecosystem === "go") names.push(...majorVersionPaths(target));
  return [...new Set(names)];
}

/** How many spellings that mix separators a name of no known ecosystem has. */
export function countRareNames({ name, ecosystem }: Target): number {
  const separators = name.split(SEPARATORS).length - 1;
  return ecosystem || separators < 2 || separators > MAX_MIXED_SEPARATORS ? 0 : 3 ** separators;
}

/** Whether a name that may be PyPI's has too many separators to list each mix of them. */
export function hasUnlistedSpellings({ name, ecosystem = "pypi" }: Target): boolean {
  return ecosystem === "pypi" && name.split(SEPARATORS).length - 1 > MAX_MIXED_SEPARATORS;
}

export function allNames(target: Target): string[] {
  const rare = countRareNames(target) > 0 ? mixedNames(target.name.toLowerCase()) : [];
  return [...new Set([...likelyNames(target), ...rare])];
}

function mixedNames(name: string): string[] {
  const [first = "", ...rest] = name.split(SEPARATORS);
  if (rest.length > MAX_MIXED_SEPARATORS) return [];
  let names = [first];
  for (const part of rest) names = names.flatMap((start) => [..."-_."].map((mark) => start + mark + part));
  return names;
}

function capitalised(name: string): string {
  return name.replace(/(?<![a-z\d])[a-z]/g, (letter) => letter.toUpperCase());
}

/** From its second major version on, a Go module's path ends in it. Lists often leave that out. */
function majorVersionPaths({ name, versions }: Target): string[] {
  if (/[/.]v\d+$/.test(name)) return [];
  const majors = versions
    .flatMap(Object.values)
    .map((version) => Number(/^[<>=v]*(\d+)\./.exec(version)?.[1]));
  return majors.filter((major) => major > 1).map((major) => `${name}/v${major}`);
}

/** The filters that stand for one alternative, since a server may compare `exactVersion` as text. */
export function versionSpellings(versions: Versions, { ecosystem }: Target): Versions[] {
  const { exactVersion, versionLowerBound: lower, versionUpperBound: upper } = versions;
  if (exactVersion === undefined) {
    const withoutV = (bound: string): string => bound.replace(/(?<=[<>=])v/, "");
    return [
      {
        ...(lower && { versionLowerBound: withoutV(lower) }),
        ...(upper && { versionUpperBound: withoutV(upper) }),
      },
    ];
  }
  const bare = exactVersion.replace(/^v/, "");
  let forms = [bare];
  if (ecosystem === "go") {
    const plain = bare.replace(/\+incompatible$/, "");
    forms = /^[01]\./.test(plain) ? [bare, plain] : [plain, `${plain}+incompatible`];
  } else if (ecosystem === "maven") {
    const plain = bare.replace(/[.-](release|final|ga)$/i, "");
    forms.push(
      ...withOtherZeros(plain, 3),
      plain,
      `${plain}.RELEASE`,
      `${plain}.Final`,
      `${plain}-jre`,
      `${plain}-android`,
    );
  } else if (ecosystem !== "npm" && ecosystem !== "cargo") {
    const normal = ecosystem === "pypi" || !ecosystem ? [normalPythonVersion(bare)] : [];
    const longest = ecosystem === "nuget" || ecosystem === "pypi" ? 4 : 3;
    forms.push(...[bare, ...normal].flatMap((form) => withOtherZeros(form, longest)));
  }
  const mayHaveV = !ecosystem || ["go", "composer", "swift"].includes(ecosystem);
  const all = [exactVersion, ...forms, ...(mayHaveV ? forms.map((form) => `v${form}`) : [])];
  return [...new Set(all)].map((each) => ({ exactVersion: each }));
}

/** As PEP 440 writes it, which is how lockfiles do: `5.0rc1` for `5.0-RC.1`, and `2024.1.5` for `2024.01.05`. */
function normalPythonVersion(version: string): string {
  return version
    .toLowerCase()
    .replace(/(?<=\d)[._-]?(?:(a)(?:lpha)?|(b)(?:eta)?|(rc))[._-]?(?=\d)/, "$1$2$3")
    .replace(/(?<=\d)[._-]?(post|dev)[._-]?(?=\d)/g, ".$1")
    .replace(/(?<=^|\.)0+(?=\d)/g, "");
}

/** `4.2` for `4.2.0`, and the other way round. */
function withOtherZeros(version: string, longest: number): string[] {
  const [, release = "", suffix = ""] = /^(\d+(?:\.\d+)*)(.*)$/.exec(version) ?? [];
  const numbers = release.replace(/(\.0)+$/, "").split(".");
  const forms: string[] = [];
  for (; numbers.length <= longest; numbers.push("0")) forms.push(numbers.join(".") + suffix);
  return forms;
}
