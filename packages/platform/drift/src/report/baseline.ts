import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { decode } from "@codesec/model";
import { DriftError, messageOf } from "../error.ts";
import { aliasesOf, caveat, changeOf, type Finding, pathShape } from "../finding.ts";
import { byKey, isRecord, record } from "../json.ts";
import { json } from "./escape.ts";

interface Accepted {
  operation: string;
  rule: string;
  /** With its values, so that a bound that is tightened a second time is a new difference. */
  change: string;
}

const version = 1;

export const entryOf = (found: Finding): Accepted => ({
  operation: found.operation,
  rule: found.rule,
  change: changeOf(found),
});

const keyOf = ({ operation, rule, change }: Accepted): string =>
  JSON.stringify([pathShape(operation), rule, change]);

/** The rule is left aside, since the same difference may have been stored under another verdict. */
export function acceptorOf(entries: Accepted[]): (found: Finding) => boolean {
  const placed = (operation: string, change: string): string =>
    JSON.stringify([pathShape(operation), change]);
  // A digest of eight digits can't always be worked out again: see `Digest`.
  const undigested = (change: string): string => change.replace(/(?<=" rule )[\da-f]{8}$/, "");
  const known = new Set(
    entries.flatMap(({ operation, change }) =>
      [change, undigested(change)].map((text) => placed(operation, text)),
    ),
  );
  return (found) => {
    if (known.size === 0) return false;
    const change = changeOf(found);
    const wordings = [change, change.replace(caveat, ""), ...aliasesOf(found)];
    return wordings.some((wording) => known.has(placed(found.operation, wording)));
  };
}

const isEntry = (entry: unknown): entry is Accepted =>
  isRecord(entry) && [entry.operation, entry.rule, entry.change].every((value) => typeof value === "string");

export function readBaseline(file: string, mayBeNew: boolean): Accepted[] {
  const refuse = (cause: string): never => {
    throw new DriftError(`${file}: ${cause}`);
  };
  if (!existsSync(file)) return mayBeNew ? [] : refuse("no such baseline; create it with --update-baseline");
  let stored: unknown;
  try {
    const source = decode(readFileSync(file));
    if (mayBeNew && source.trim() === "") return [];
    stored = JSON.parse(source);
  } catch (error) {
    refuse(error instanceof SyntaxError ? "is not a baseline: it is not valid JSON" : messageOf(error));
  }
  const { version: found, accepted } = record(stored);
  if (found === undefined) refuse('is not a baseline: it has no "version"');
  if (found !== version)
    refuse(
      `is a baseline of version ${JSON.stringify(found)}, and this codesec-drift reads version ${version}`,
    );
  return Array.isArray(accepted) && accepted.every(isEntry)
    ? accepted
    : refuse('is not a baseline: "accepted" must list objects with an operation, a rule and a change');
}

export function writeBaseline(file: string, entries: Accepted[]): void {
  const accepted = [...new Map(entries.map((entry) => [keyOf(entry), entry]))]
    .sort(byKey)
    .map(([, entry]) => entry);
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, `${json({ version, accepted })}\n`);
    // A run that is cut short leaves the old baseline whole.
    renameSync(draft, file);
  } catch (error) {
    throw new DriftError(`${file}: could not be written (${record(error).code})`);
  }
}
