import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Surface } from "./surface.ts";

const NOTICE = "# Generated from the built declarations by npm run generate. Do not edit.";
const EXPORT = /^(?<specifier>\S+) (?<label>(?:type|value) [\w$]+)(?<rest>.*)$/;
const SAME_AS = " as in ";

/** Every fact of a surface, as a line that starts with its import path. */
export function factsOf(surface: Surface): Set<string> {
  const facts = [...surface].flatMap(([specifier, exported]) => [
    specifier,
    ...[...exported].flatMap(([label, lines]) => [label, ...lines].map((line) => `${specifier} ${line}`)),
  ]);
  return new Set(facts);
}

/** Writes a file for each package. An export that reads like an earlier one points to it, in one line. */
export function writeRecord(folder: string, surface: Surface): void {
  const files = new Map<string, string[]>();
  const firstWith = new Map<string, string>();
  for (const [specifier, exported] of surface) {
    const lines = [...exported].flatMap(([label, description]) => {
      const text = description.join("\n");
      const earlier = firstWith.get(text);
      if (earlier && text) return [`${label}${SAME_AS}${earlier}`];
      firstWith.set(text, specifier);
      return [label, ...description];
    });
    const file = `${specifier.split("/")[1]}.txt`;
    const section = [specifier, ...lines.sort().map((line) => `${specifier} ${line}`)];
    files.set(file, [...(files.get(file) ?? [NOTICE]), ...section]);
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [file, lines] of files) writeFileSync(join(folder, file), `${lines.join("\n")}\n`);
}

/** The surface that `writeRecord` was given. */
export function readRecord(folder: string): Surface {
  mkdirSync(folder, { recursive: true });
  const lines = readdirSync(folder).flatMap((file) =>
    readFileSync(join(folder, file), "utf8").split(/\r?\n/).slice(1, -1),
  );
  const surface: Surface = new Map();
  const pointers: { specifier: string; label: string; target: string }[] = [];
  for (const line of lines) {
    const { specifier = line, label, rest } = EXPORT.exec(line)?.groups ?? {};
    const exported = surface.get(specifier) ?? new Map<string, string[]>();
    surface.set(specifier, exported);
    if (!label) continue;
    const description = exported.get(label) ?? [];
    exported.set(label, description);
    if (rest?.startsWith(SAME_AS)) pointers.push({ specifier, label, target: rest.slice(SAME_AS.length) });
    else if (rest) description.push(label + rest);
  }
  for (const { specifier, label, target } of pointers)
    surface.get(specifier)?.set(label, surface.get(target)?.get(label) ?? []);
  return surface;
}
