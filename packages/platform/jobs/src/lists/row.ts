import { type Ecosystem, ecosystemNamed, ecosystemOfName } from "../ecosystems.ts";
import { parseVersions } from "../versions/parse.ts";
import { lookalikeOf, refuseNonPackage } from "./not-packages.ts";
import { otherNames } from "./other-names.ts";
import { parsePackageUrl } from "./package-url.ts";
import { type Target, withAliases } from "./target.ts";

const MAX_LENGTH = 20_000;

// Only a scoped npm name has an "@" in front. Go names hold "/", and Maven names one ":".
const ARTIFACT = String.raw`:(?!v?\d+\.[\dx*])(?:[a-z_][\w.-]*|\d+[a-z][\w.-]*)`;
const NAME = new RegExp(
  String.raw`^(@[\w.~-]+/[\w.~-]+|\w[\w.~-]*((/[\w.~-]+)+|${ARTIFACT})?)(?=$|[@\s<>=!^:,;[(])`,
  "i",
);
const BULLET = /^([-*+•◦▪–]|\d+[.)])\s+/;
/** What follows the colon in `node:18-alpine` or `python:latest`. */
const IMAGE_TAG = /^(\d+|latest|lts|alpine|slim)(-[\w.-]+)?$/;
const PYTHON_EXTRAS = /^\[[a-z][\w,\s-]*\]/i;

/** Takes off what a web page, a document or a spreadsheet puts round a name or a version. */
export function undecorated(text: string): string {
  return text
    .replace(/[\p{Cf}`"'“”‘’]|\*\*/gu, "")
    .replaceAll("≤", "<=")
    .replaceAll("≥", ">=")
    .trim();
}

/**
 * Reads one package with its versions. A row that could mean two things gives both. It is strict, because a misread
 * package matches nothing, and that looks like good news.
 */
export function parseRow(text: string, ecosystem?: Ecosystem): Target[] {
  if (text.length > MAX_LENGTH) throw new Error(`it is over ${MAX_LENGTH} characters long`);
  const row = undecorated(text)
    .replace(BULLET, "")
    .replace(/^(\S*\/)?node_modules\//, "")
    .replace(/(?<![\s,;])[\s,;]+$/, "");
  // `pkg:5.8.1` is a version of the package that is called pkg.
  if (/^pkg:(?!v?\d+\.)\S/i.test(row)) return [parsePackageUrl(row)];
  if (!ecosystem) refuseNonPackage(row);

  const prefixed = splitEcosystem(row);
  if (!prefixed) {
    const lookalike = ecosystem ? undefined : lookalikeOf(row);
    return parsePackage(row, ecosystem).map((target) => ({ ...target, lookalike }));
  }
  // `npm:kite` is also a Maven name, and `npm/kite` a Composer one.
  const lookalike = IMAGE_TAG.test(prefixed.rest) ? "a container image" : undefined;
  return parsePackage(prefixed.rest, prefixed.ecosystem).map((target) => ({
    ...(/^[\w.-]+$/.test(target.name) ? withAliases(target, [prefixed.prefix + target.name]) : target),
    lookalike,
  }));
}

function splitEcosystem(row: string): { ecosystem: Ecosystem; prefix: string; rest: string } | undefined {
  const [, word = "", separator = "", rest = ""] = /^([a-z.]+)([:/])\s*(.+)$/is.exec(row) ?? [];
  const ecosystem = ecosystemNamed(word);
  // `npm:10.2.0` is a version of npm itself, and `composer/semver` is a whole name.
  if (!ecosystem || /^(v?\d+(\.[\dx*]|$)|[<>=^~*])/.test(rest)) return undefined;
  if (ecosystem === "composer" && !rest.includes("/")) return undefined;
  return { ecosystem, prefix: word + separator, rest };
}

function parsePackage(row: string, given: Ecosystem | undefined): Target[] {
  // "~" is legal in a name, but before "=", ">" or a number it starts a range.
  const name = NAME.exec(row.replace(/~(?=[=>\d])/, " "))?.[0];
  if (!name) throw new Error("write a package as name, name@1.2.3 or name@<1.2.3");
  if (/^v?\d+\.[\dx]/.test(name)) throw new Error("it looks like a version. Join it to its name with @");
  const rest = row.slice(name.length).replace(PYTHON_EXTRAS, "");
  const ecosystem = given ?? ecosystemOfName(name);
  const aliases = otherNames(name, given);
  // Every field is there from the start, because V8 is slow to add one to a copy, and slow to read such copies.
  const targetOf = (versions: Target["versions"]): Target => ({
    name,
    aliases,
    ecosystem: given,
    versions,
    advisory: undefined,
    lookalike: undefined,
  });

  if (rest === "") {
    if (/[-/:]v?\d+\.\d+\.\d+/.test(name)) {
      throw new Error('it seems to end in a version. Put "@" before the version, or "@*" after a whole name');
    }
    // In `kite:v2` and `kite:5rc1`, what follows the colon is an artifact or a version.
    const alsoVersion = /:v?\d/.test(name) ? parsePackage(name.replace(":", "@"), given) : [];
    return [targetOf([[]]), ...alsoVersion];
  }
  const range = rest.replaceAll(`${name}@`, "@").replace(/^\s*[@:,;]|^\s+[-–]\s/, "");
  // `group:artifact:2.14` is one version, but people write `group:artifact@2.14` for every 2.14.x.
  const isLoose = !given && ecosystem === "maven" && !/^\s*:|[[(]/.test(rest);
  const versions = parseVersions(range, isLoose ? undefined : ecosystem);
  return [targetOf(versions)];
}
