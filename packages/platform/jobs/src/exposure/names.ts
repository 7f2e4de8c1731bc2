import { type Ecosystem, ecosystemOfName } from "../ecosystems.ts";
import type { Target } from "../lists/target.ts";

const SEPARATORS = /[-_.]+/g;
const PLAIN_NAME = /^[\w.-]+$/;

/** What all spellings of a name have in common. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(SEPARATORS, "-");
}

function namesOf({ name, aliases = [], ecosystem, versions }: Target): string[] {
  if (ecosystem === "swift") return [swiftIdentity(name), ...aliases];
  if (!name.includes("/") || /^@|[/.]v\d+$/.test(name)) return [name, ...aliases];
  // From its second major version on, a Go module's path ends in it. Lists often leave that out.
  const majors = versions.flat().map(({ version }) => Number.parseInt(version.replace(/^v/, ""), 10));
  return [name, ...aliases, ...majors.filter((major) => major > 1).map((major) => `${name}/v${major}`)];
}

/** SwiftPM knows a package by the last part of its URL. */
function swiftIdentity(name: string): string {
  return name.replace(/.*\//, "").replace(/\.git$/, "");
}

/** PyPI and crates.io take `-`, `_` and `.` for one another, and a name of no stated ecosystem may be theirs. */
function ignoresSeparators(name: string, { ecosystem }: Target): boolean {
  return PLAIN_NAME.test(name) && (ecosystem === undefined || ecosystem === "pypi" || ecosystem === "cargo");
}

/** A Maven artifact without its group, and its first words: people write `log4j` for `log4j-core`. */
function artifactKeys(name: string): string[] {
  const words = name.includes(":") ? keyOf(name.replace(/.*:/, "")).split("-") : [];
  return words.map((_, at) => words.slice(0, at + 1).join("-"));
}

/** Advisories name Go packages, such as `golang.org/x/net/http2`, and lockfiles only the modules that hold them. */
function enclosingModules({ name, ecosystem }: Target): string[] {
  if ((ecosystem ?? ecosystemOfName(name)) !== "go") return [];
  const parts = name.toLowerCase().split("/");
  const fewestParts = /^(github\.com|gitlab\.com|bitbucket\.org|golang\.org)\//i.test(name) ? 3 : 2;
  return parts.flatMap((next, at) =>
    at < fewestParts || /^v\d+$/.test(next) ? [] : parts.slice(0, at).join("/"),
  );
}

/** A target can match a dependency only if they have a key in common. */
export function keysOfTarget(target: Target): string[] {
  return [...new Set([...namesOf(target), ...enclosingModules(target)].map(keyOf))];
}

export function keysOfDependency(name: string): string[] {
  if (PLAIN_NAME.test(name) && !name.endsWith(".git")) return [keyOf(name)];
  return [...new Set([keyOf(name), keyOf(swiftIdentity(name)), ...artifactKeys(name)])];
}

/**
 * Whether a dependency is the target's package. `artifact` means that it may be, if the row left out a Maven group, and
 * `module` that it may hold it.
 */
export function relationOf(
  target: Target,
  { name, ecosystem }: { name: string; ecosystem: Ecosystem | undefined },
): "same" | "artifact" | "module" | undefined {
  const isOtherEcosystem = target.ecosystem && ecosystem && target.ecosystem !== ecosystem;
  const found = (ecosystem ?? target.ecosystem) === "swift" ? [name, swiftIdentity(name)] : [name];
  const isSame = (wanted: string): boolean => {
    // `npm:kite` is also a Maven name as it stands, and `npm/kite` a Composer one.
    if (isOtherEcosystem && !(target.aliases?.includes(wanted) && /^\w+[:/]/.test(wanted))) return false;
    const fold = ignoresSeparators(wanted, target) ? keyOf : (text: string) => text.toLowerCase();
    return found.some((each) => fold(each) === fold(wanted));
  };
  if (namesOf(target).some(isSame)) return "same";
  if (enclosingModules(target).includes(name.toLowerCase())) return "module";
  const mayBeMaven = target.ecosystem === undefined || target.ecosystem === "maven";
  const isArtifact = mayBeMaven && !isOtherEcosystem && artifactKeys(name).includes(keyOf(target.name));
  return isArtifact ? "artifact" : undefined;
}

/** For each of a target's names, the pieces that every spelling of it contains, whatever its case. */
export function piecesOf(target: Target): string[][] {
  return [...namesOf(target), ...enclosingModules(target).slice(0, 1)].map((name) => {
    const mayVary =
      ignoresSeparators(name, target) || (target.ecosystem === "maven" && PLAIN_NAME.test(name));
    const pieces = mayVary ? name.toLowerCase().split(SEPARATORS).filter(Boolean) : [];
    return pieces.length > 0 ? pieces : [name.toLowerCase()];
  });
}
