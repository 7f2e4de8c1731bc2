import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publicPackages } from "../packages.ts";
import { surfaces } from "./surface.ts";

const NOTICE = "# Generated from the built declarations by npm run generate. Do not edit.";

/** `check` writes nothing, `update` records additions alone, and `accept-removals` records everything. */
export type Mode = "check" | "update" | "accept-removals";

/** Holds the built packages against their committed reports. Returns what is wrong, or nothing. */
export function report(root: string, mode: Mode): string[] {
  const folder = join(root, "tools/release/generated/api");
  mkdirSync(folder, { recursive: true });
  const recorded = new Set(
    readdirSync(folder).flatMap((file) =>
      readFileSync(join(folder, file), "utf8").split(/\r?\n/).slice(1, -1),
    ),
  );
  const current = surfaces(publicPackages(root));
  const lines = new Set([...current.values()].flat());

  const removed = [...recorded].filter((line) => !lines.has(line));
  if (removed.length > 0 && mode !== "accept-removals") {
    return [
      "These parts of the public API are gone or have changed, which can break users' programs:",
      ...removed.map((line) => `- ${line}`),
      "Put them back. If they were never released, or a changeset announces the break, run npm run api:accept.",
    ];
  }
  if (mode === "check") {
    const added = [...lines].filter((line) => !recorded.has(line)).map((line) => `+ ${line}`);
    return added.length > 0 ? [...added, "The API report lacks these additions. Run npm run generate."] : [];
  }
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  for (const [name, surface] of current)
    writeFileSync(join(folder, `${basename(name)}.txt`), [NOTICE, ...surface, ""].join("\n"));
  return [];
}
