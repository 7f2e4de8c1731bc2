import type { Client } from "@codesec/sdk";
import type { KnownProject } from "../coverage/estate.ts";
import { ecosystemNamed } from "../ecosystems.ts";
import { type Fields, fieldsOf, idOf, textOf } from "../fields.ts";
import type { Target } from "../lists/target.ts";
import { groupBy } from "../maps.ts";
import { orderOf } from "../versions/orders.ts";
import { judge, type Range, rangesDescribedAs } from "../versions/range.ts";
import {
  type ExposedRepository,
  type FixedRepository,
  type PackageExposure,
  REPORT_VERSION,
} from "./exposure.ts";
import type { Matcher } from "./matcher.ts";

/** A package that an earlier report found. */
export interface EarlierPackage {
  label: string;
  /** It is sought again, so that a package that has only left the list does not pass for fixed. */
  target: Target;
  /** By repository id. A report of version 1 has no versions. */
  hits: Map<string, { name: string; lockfiles: string[]; versions: string[] | undefined }>;
}

/** Reads an earlier report. It throws unless that is a sure answer about this client's deployment. */
export function readBaseline(client: Client, value: unknown): EarlierPackage[] {
  const report = fieldsOf(value);
  const { version = 1, verdict, packages, host, deploymentId } = report;
  const damaged = new Error("The baseline is not a report of `codesec exposure --json`.");
  if (!Array.isArray(packages) || !["exposed", "clean", "unsure"].includes(String(verdict))) throw damaged;
  if (version !== 1 && version !== REPORT_VERSION) {
    throw new Error(
      `The baseline has version ${JSON.stringify(version)}, and this job reads 1 and ${REPORT_VERSION}.`,
    );
  }
  const [theirs, ours] = [
    `${deploymentId} at ${host}`,
    `${client.deploymentId} at ${new URL(client.baseUrl).host}`,
  ];
  if (host === undefined) throw new Error("The baseline does not say which host and deployment it is of.");
  if (theirs !== ours)
    throw new Error(`The baseline is a report on deployment ${theirs}, not deployment ${ours}.`);
  if (verdict === "unsure")
    throw new Error("The baseline's verdict is unsure, so it may lack hits. Give an earlier report.");

  return packages.map(fieldsOf).flatMap(({ package: label, name, version: asked, repositories }) => {
    if (typeof label !== "string" || typeof name !== "string" || typeof asked !== "string") throw damaged;
    if (!Array.isArray(repositories)) throw damaged;
    const hits: EarlierPackage["hits"] = new Map();
    for (const repository of repositories.map(fieldsOf)) {
      const id = idOf(repository.id);
      if (id === undefined) throw damaged;
      const [lockfiles = [], versions] = [textsIn(repository.lockfiles), textsIn(repository.versions)];
      hits.set(id, { name: String(repository.name), lockfiles, versions });
    }
    return hits.size > 0 ? [{ label, hits, target: targetOf(name, asked, repositories.map(fieldsOf)) }] : [];
  });
}

function textsIn(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.map(String) : undefined;
}

function targetOf(name: string, versions: string, repositories: Fields[]): Target {
  const found = repositories.flatMap(({ dependencies }) => [dependencies].flat()).map(fieldsOf);
  const ecosystems = new Set(found.map(({ ecosystem }) => ecosystemNamed(textOf(ecosystem) ?? "")));
  const spellings = [...repositories.map(({ matchedAs }) => matchedAs), ...found.map((each) => each.name)];
  return {
    name,
    aliases: [...new Set(spellings.flatMap((spelling) => textOf(spelling) ?? []))],
    ecosystem: ecosystems.size === 1 ? [...ecosystems][0] : undefined,
    // A range is described less exactly than it was judged, so the versions that were found are sought as well.
    versions: [
      ...rangesDescribedAs(versions),
      ...Array.from(
        new Set(found.flatMap(({ version }) => textOf(version) ?? [])),
        (version): Range => [{ operator: "=", version }],
      ),
    ],
  };
}

/** Sets `new` on each hit. A list's row may be reworded from day to day, so the same finding under another row is not new. */
export function markNew(packages: PackageExposure[], baseline: EarlierPackage[]): void {
  const byName = groupBy(baseline, ({ target }) => target.name.toLowerCase());
  for (const { package: label, name, repositories } of packages) {
    const earlier = byName.get(name.toLowerCase()) ?? [];
    for (const repository of repositories) {
      const wasUnderThisRow = earlier.some((each) => each.label === label && each.hits.has(repository.id));
      repository.new = !wasUnderThisRow && !wasFound(repository, earlier);
    }
  }
}

function wasFound({ id, dependencies }: ExposedRepository, earlier: EarlierPackage[]): boolean {
  return dependencies.every(({ version, lockfile }) =>
    earlier.some(({ hits, target }) => {
      const hit = hits.get(id);
      if (!hit || hit.versions) return hit?.versions?.includes(version);
      const wasSought = judge(version, target.versions, orderOf(target.ecosystem)) === "match";
      return wasSought && hit.lockfiles.includes(lockfile ?? "");
    }),
  );
}

interface Today {
  packages: PackageExposure[];
  matcher: Matcher;
  /** The projects whose dependencies were read. */
  checked: Map<string, KnownProject>;
  hasSkippedRows: boolean;
}

/** The baseline's hits that are shown to be gone, and notes on those that today's report lacks for another reason. */
export function findFixed(
  baseline: EarlierPackage[],
  { packages, matcher, checked, hasSkippedRows }: Today,
): { fixed: FixedRepository[]; notes: string[] } {
  const byName = groupBy(packages, ({ name }) => name.toLowerCase());
  const fixed: FixedRepository[] = [];
  const [unseen, unlisted] = [new Map<string, string>(), new Map<string, string>()];
  for (const { label, target, hits } of baseline) {
    const today = byName.get(target.name.toLowerCase()) ?? [];
    const reported = new Set(
      today.flatMap((each) => [...each.repositories, ...each.possible]).map(({ id }) => id),
    );
    const stillHeld = new Set(matcher.matchesOf(target).map(({ repositoryId }) => repositoryId));
    for (const [id, { name }] of hits) {
      if (reported.has(id)) continue;
      const project = checked.get(id);
      if (!project) unseen.set(id, name);
      else if (stillHeld.has(id)) unlisted.set(id, project.name);
      else fixed.push({ id, name: project.name, package: label, url: project.url, tags: project.tags ?? [] });
    }
  }
  const note = (text: string, names: Map<string, string>): string[] =>
    names.size > 0 ? [`${text}: ${[...names.values()].join(", ")}.`] : [];
  return {
    // A package may have left the list only because its row cannot be read, and `fixed` takes an incident's tag off.
    fixed: fixed.filter(({ id }) => !(hasSkippedRows && unlisted.has(id))),
    notes: [
      ...note("In the baseline, but not checked this time", unseen),
      ...note("Still holding a package of the baseline that is no longer on the list", unlisted),
    ],
  };
}
