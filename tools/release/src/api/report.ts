import { join } from "node:path";
import { publicPackages } from "../packages.ts";
import { factsOf, readRecord, writeRecord } from "./record.ts";
import { withShownEntries } from "./shown.ts";
import { readSurface } from "./surface.ts";

/** `check` writes nothing, `update` records additions alone, and `accept-removals` records everything. */
export type Mode = "check" | "update" | "accept-removals";

/** Holds the built packages against their committed reports. Returns what is wrong, or nothing. */
export function report(root: string, mode: Mode): string[] {
  const folder = join(root, "tools/release/generated/api");
  const record = readRecord(folder);
  const recorded = factsOf(record);
  const surface = readSurface(withShownEntries(root, publicPackages(root)));

  // The record spells out a type that had no public name, so exporting that type must not change how it reads.
  const labels = new Set([...record.values()].flatMap((exported) => [...exported.keys()]));
  const kept = factsOf(surface((name) => labels.has(`type ${name}`) || labels.has(`value ${name}`)));
  const current = surface(() => true);
  const facts = factsOf(current);

  const removed = [...recorded].filter((line) => !kept.has(line) && !facts.has(line));
  if (removed.length > 0 && mode !== "accept-removals") {
    return [
      "These parts of the public API are gone or have changed, which can break users' programs:",
      ...removed.map((line) => `- ${line}`),
      "Put them back. If they were never released, or a changeset announces the break, run npm run api:accept.",
    ];
  }
  if (mode === "check") {
    const added = [...facts].filter((line) => !recorded.has(line)).map((line) => `+ ${line}`);
    return added.length > 0 ? [...added, "The API report lacks these additions. Run npm run generate."] : [];
  }
  writeRecord(folder, current);
  return [];
}
