import { posix } from "node:path";
import { isRecord, type Json, put, record } from "../json.ts";
import { numbered } from "../words.ts";
import type { Document } from "./document.ts";
import type { File } from "./files.ts";
import { pointerTo } from "./pointer.ts";
import type { Reference, Target } from "./references.ts";
import { isSwagger, SECTIONS, SWAGGER_SECTIONS } from "./structure.ts";

/**
 * Makes one document of many files, in which every `$ref` is a plain pointer. What can be a component becomes one,
 * and the rest, such as a path or an operation, is put in place of its `$ref`. That is where overlays look for it.
 */
export function bundle(document: Document, entry: File, references: Reference[]): void {
  const { root } = document;
  const inPlace = new Map<unknown, Target>();
  const sections = isSwagger(root) ? Object.keys(SWAGGER_SECTIONS) : SECTIONS;

  for (const { file, holder, key, kind, target, failure = "" } of references) {
    if (!target) {
      // In the bundle, another file's pointer could lead somewhere by chance.
      if (file !== entry) put(holder, key, `${file.name} ${holder[key]}`);
      document.failures.set(String(holder[key]), failure);
    } else if (!sections.includes(kind)) inPlace.set(holder, target);
    if (target && target.file !== entry && typeof target.node === "object") {
      document.origins.set(target.node, { file: target.file.name, pointer: pointerTo(target.steps) });
    }
  }

  function fill(holder: Json): void {
    const target = inPlace.get(holder);
    if (!target) return;
    inPlace.delete(holder);
    const source = record(target.node);
    fill(source);
    const { $ref, ...beside } = holder;
    for (const key of Object.keys(holder)) delete holder[key];
    for (const [key, value] of Object.entries({ ...source, ...beside })) put(holder, key, value);
    const origin = document.origins.get(source);
    if (origin) document.origins.set(holder, origin);
  }
  for (const holder of [...inPlace.keys()]) fill(record(holder));

  for (const section of sections) {
    const resolved = references.filter(({ kind, target }) => kind === section && target);
    if (resolved.length > 0) gather(root, section, resolved);
  }
}

/** Gives each target a name in its section of the components, and points its references there. */
function gather(root: Json, section: string, references: Reference[]): void {
  const home = isSwagger(root) ? [SWAGGER_SECTIONS[section] ?? section] : ["components", section];
  let members = root;
  for (const key of home) {
    members[key] = record(members[key]);
    members = record(members[key]);
  }
  const names = new Map(Object.entries(members).map(([name, node]) => [node, name]));

  function add(node: unknown, name: string): string {
    put(members, name, node);
    names.set(node, name);
    return name;
  }

  // A component that only points to a file gives that file its name.
  for (const { holder, target } of references) {
    const name = Object.keys(holder).length > 1 ? undefined : names.get(holder);
    if (name !== undefined && isRecord(target?.node) && !names.has(target.node)) add(target.node, name);
  }
  for (const { holder, key, target } of references) {
    if (!target) continue;
    const name = names.get(target.node) ?? add(target.node, freeName(target, members));
    put(holder, key, `#${pointerTo([...home, name]).replaceAll("%", "%25")}`);
  }
}

function freeName({ file, steps }: Target, taken: Json): string {
  // In a commit, a file's name starts with the commit's.
  const path = file.name.endsWith(`:${file.address}`) ? file.address : file.name;
  const { dir, name: stem } = posix.parse(path.replaceAll("\\", "/"));
  const name = steps.at(-1) ?? stem;
  // Its place tells namesakes apart, and stays the same when other files come and go.
  const qualified = `${steps.length > 0 ? stem : posix.basename(dir)}-${name}`;
  return Object.hasOwn(taken, name) ? numbered(qualified, (each) => Object.hasOwn(taken, each)) : name;
}
