import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { decode, isRecord, messageOf, record } from "@codesec/model";
import writeFileAtomic from "write-file-atomic";
import { byKey, canonical } from "../canonical.ts";
import { DriftError } from "../error.ts";
import { type Detail, type Difference, type Place, pathShape, routeOf } from "../findings/difference.ts";
import { json } from "../report/escape.ts";
import { acceptedInVersion1, isVersion1Entry, type Version1Entry } from "./version-1.ts";

interface Entry {
  operation: string;
  /** The command that wrote it. An update replaces only its own command's entries, so all can share a file. */
  command: string;
  /** For readers. It is not matched, since the rule depends on the verdict. */
  rule: string;
  place: Place;
  /** With its values, so that a bound that is tightened a second time is a new difference. */
  change: Detail;
}

export interface Baseline {
  accepted: Entry[];
  /** Entries of a version 1 file, for operations that no update has checked since. */
  fromVersion1: Version1Entry[];
}

export const emptyBaseline: Baseline = { accepted: [], fromVersion1: [] };

function entryOf({ subject, rule, place, detail }: Difference, command: string): Entry {
  return { operation: routeOf(subject), command, rule, place, change: { ...detail, example: undefined } };
}

const keyOf = ({ operation, place, change }: Entry): string =>
  canonical([pathShape(operation), place, change]);

/** The differences that the baseline doesn't accept. */
export function withoutAccepted(
  differences: Difference[],
  { accepted, fromVersion1 }: Baseline,
): Difference[] {
  const known = new Set(accepted.map(keyOf));
  const wasAccepted = acceptedInVersion1(fromVersion1);
  return differences.filter((found) => !known.has(keyOf(entryOf(found, ""))) && !wasAccepted(found));
}

/** Replaces the entries of the routes that a run covered with the differences that it found. */
export function updated(
  { accepted, fromVersion1 }: Baseline,
  {
    command,
    differences,
    covers,
  }: { command: string; differences: Difference[]; covers(route: string): boolean },
): Baseline {
  const kept = accepted.filter((entry) => entry.command !== command || !covers(entry.operation));
  const entries = [...kept, ...differences.map((found) => entryOf(found, command))];
  const unique = new Map(entries.map((entry) => [keyOf(entry) + entry.command, entry]));
  return {
    accepted: [...unique].sort(byKey).map(([, entry]) => entry),
    fromVersion1: fromVersion1.filter(({ operation }) => !covers(operation)),
  };
}

const isEntry = (entry: unknown): entry is Entry =>
  isRecord(entry) && typeof entry.operation === "string" && isRecord(entry.place) && isRecord(entry.change);

export function readBaseline(file: string, { mayBeNew }: { mayBeNew: boolean }): Baseline {
  const refuse = (cause: string): never => {
    throw new DriftError(`${file}: ${cause}`);
  };
  if (!existsSync(file))
    return mayBeNew ? emptyBaseline : refuse("no such baseline; create it with --update-baseline");
  let stored: unknown;
  try {
    const source = decode(readFileSync(file));
    if (mayBeNew && source.trim() === "") return emptyBaseline;
    stored = JSON.parse(source);
  } catch (error) {
    refuse(error instanceof SyntaxError ? "is not a baseline: it is not valid JSON" : messageOf(error));
  }
  const { version, accepted, fromVersion1 = [] } = record(stored);
  if (version === undefined) refuse('is not a baseline: it has no "version"');
  if (version !== 1 && version !== 2)
    refuse(
      `is a baseline of version ${JSON.stringify(version)}, and only 1 and 2 are read. Upgrade this package`,
    );
  const [current, old] = version === 1 ? [[], accepted] : [accepted, fromVersion1];
  return Array.isArray(current) && current.every(isEntry) && Array.isArray(old) && old.every(isVersion1Entry)
    ? { accepted: current, fromVersion1: old }
    : refuse('is not a baseline: "accepted" must list the entries that --update-baseline writes');
}

export function writeBaseline(file: string, { accepted, fromVersion1 }: Baseline): void {
  const stored = { version: 2, accepted, ...(fromVersion1.length > 0 && { fromVersion1 }) };
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, `${json(stored)}\n`);
  } catch (error) {
    throw new DriftError(`${file}: could not be written (${record(error).code})`);
  }
}
