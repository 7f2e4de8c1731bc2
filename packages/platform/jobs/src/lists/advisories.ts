import { ecosystemNamed, ecosystemOfName } from "../ecosystems.ts";
import { type Fields, fieldsOf, isObject, listIn, textOf } from "../fields.ts";
import { orderable, orderOf } from "../versions/orders.ts";
import { oneVersion, parseVersions } from "../versions/parse.ts";
import { judge, type Range } from "../versions/range.ts";
import { rangesOfEvents } from "./osv-events.ts";
import { addRow, type PackageList, type Place, skippedRow } from "./package-list.ts";
import { parsePackageUrl } from "./package-url.ts";
import { checkedName, type Target } from "./target.ts";

/**
 * Reads an OSV record (https://ossf.github.io/osv-schema/), or an advisory from GitHub's REST or GraphQL API.
 * Returns false if `record` is neither.
 */
export function readAdvisory(list: PackageList, record: Fields, source: string): boolean {
  // A Dependabot alert holds the advisory, and GraphQL's vulnerability holds the advisory's id.
  if (isObject(record.security_advisory)) return readAdvisory(list, record.security_advisory, source);
  const about = { ...record, ...fieldsOf(record.advisory) };
  const advisory = textOf(about.ghsa_id ?? about.ghsaId ?? about.id);
  const isOsv = Array.isArray(record.affected) && record.affected.some(isObject);
  const entries = isOsv ? listIn(record, "affected") : gitHubEntries(record);

  const withdrawn = textOf(about.withdrawn ?? about.withdrawn_at ?? about.withdrawnAt);
  if (withdrawn && (advisory || entries.length > 0)) {
    list.notes.push(
      `${source}: ${advisory ?? "An advisory"} was withdrawn (${withdrawn}), and is not checked.`,
    );
    return true;
  }
  for (const [at, entry] of entries.map(fieldsOf).entries()) {
    const name = textOf(fieldsOf(entry.package).name) ?? "";
    const place = { source, text: `${advisory ?? "record"} affected[${at}] ${name}`.trim() };
    addRow(list, place, () => {
      const named = packageOf(fieldsOf(entry.package));
      const versions = isOsv ? osvVersions(entry, named, { list, place }) : gitHubVersions(entry, named);
      return [{ ...named, versions, advisory }];
    });
  }
  return entries.length > 0;
}

type Named = Omit<Target, "versions">;

function gitHubEntries(record: Fields): unknown[] {
  if (isObject(record.package)) return rangeIn(record) === undefined ? [] : [record];
  const entries = fieldsOf(record.vulnerabilities).nodes ?? record.vulnerabilities;
  return Array.isArray(entries) && entries.some((entry) => isObject(fieldsOf(entry).package)) ? entries : [];
}

function rangeIn(entry: Fields): unknown {
  return "vulnerableVersionRange" in entry ? entry.vulnerableVersionRange : entry.vulnerable_version_range;
}

function gitHubVersions(entry: Fields, { name, ecosystem }: Named): Range[] {
  const range = rangeIn(entry);
  if (range === undefined) throw new Error('it has no "vulnerable_version_range"');
  return range ? parseVersions(String(range), ecosystem ?? ecosystemOfName(name)) : [[]];
}

function packageOf({ name, ecosystem: word, purl }: Fields): Named {
  if (typeof name !== "string" || name.trim() === "") {
    if (typeof purl === "string") return parsePackageUrl(purl);
    throw new Error("it names no package");
  }
  if (typeof word !== "string") return { name: checkedName(name.trim()), ecosystem: undefined };
  // A registry may follow a colon, as in "Maven:https://maven.google.com".
  const ecosystem = ecosystemNamed(word.replace(/:.*/, "").trim());
  if (!ecosystem) throw new Error(`its ecosystem is "${word}", which no lockfile holds`);
  return { name: checkedName(name.trim().replace(/^https:\/\/|(?<=\/.*)\.git$/g, "")), ecosystem };
}

/** A range or a version that cannot be read is listed as skipped, and the others are still checked. */
function osvVersions(
  entry: Fields,
  { ecosystem }: Named,
  { list, place }: { list: PackageList; place: Place },
): Range[] {
  const order = orderOf(ecosystem);
  const problems: string[] = [];
  const attempt = (read: () => Range[]): Range[] => {
    try {
      return read();
    } catch (error) {
      problems.push((error as Error).message);
      return [];
    }
  };
  const [given, listed] = [listIn(entry, "ranges").map(fieldsOf), listIn(entry, "versions").map(String)];
  if (given.length + listed.length === 0) return [[]];

  const ranges = given
    .filter(({ type }) => type !== "GIT")
    .flatMap((range) => attempt(() => rangesOfEvents(listIn(range, "events"), order)));
  const others = listed.flatMap((version) =>
    attempt(() => {
      if (ecosystem && orderable(version, order) === undefined)
        throw new Error(`"${version}" is not a version`);
      // A record may list hundreds of versions that its ranges hold anyway.
      return judge(version, ranges, order) === "match" ? [] : [oneVersion(version)];
    }),
  );
  if (ranges.length + others.length === 0)
    throw new Error(problems[0] ?? "it gives only commits, and no versions");
  list.skipped.push(
    ...problems.map((problem) => skippedRow(place, `${problem}. Its other versions were checked`)),
  );
  return [...ranges, ...others];
}
