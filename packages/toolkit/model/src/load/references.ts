import { messageOf } from "../error.ts";
import { isRecord, type Json, record } from "../json.ts";
import { limits } from "../limits.ts";
import { cached } from "../maps.ts";
import { type File, type Files, isUrl, withoutSecrets } from "./files.ts";
import { anchorsIn, childOf, isTarget, localTarget, pointerSteps } from "./pointer.ts";
import { type Kind, structureVisitor } from "./structure.ts";

export interface Target {
  file: File;
  /** Where it is in that file, as far as is known. */
  steps: string[];
  node: unknown;
}

/** A `$ref`, or a value of a discriminator's mapping, that is more than a plain pointer within the entry file. */
export interface Reference {
  file: File;
  holder: Json;
  key: string;
  kind: Kind;
  target?: Target;
  /** Why there is no target. */
  failure?: string;
}

export const EMPTY_REF = "a $ref is empty; in YAML, quote one that starts with #";

const isRef = (node: unknown): node is Json & { $ref: string } =>
  isRecord(node) && typeof node.$ref === "string";

function split(ref: string): [uri: string, fragment: string] {
  const [uri = "", fragment = ""] = ref.split(/#(.*)/s);
  return [uri, fragment];
}

/** Reads every file that `entry` leads to. One that can't be read fails its references, and not the document. */
export async function findReferences(files: Files, entry: File): Promise<Reference[]> {
  const references: Reference[] = [];
  const seen = new Set<unknown>();
  const plain = new Set<string>();
  const queue: { file: File; node: unknown; kind: Kind }[] = [
    { file: entry, node: entry.content, kind: "document" },
  ];

  function note(reference: Reference): void {
    const { file, holder, key, kind } = reference;
    const ref = String(holder[key]);
    if (file === entry && plain.has(ref)) return;
    const node = file === entry ? localTarget(record(entry.content), ref) : undefined;
    if (isTarget(node)) {
      plain.add(ref);
      queue.push({ file, node, kind });
      return;
    }
    references.push(reference);
    try {
      files.addressOf(file, split(ref)[0]);
    } catch (error) {
      fail(reference, error);
    }
  }

  function noteAllIn(file: File, node: Json, kind: Kind): void {
    if (isRef(node)) note({ file, holder: node, key: "$ref", kind });
    if (node.$ref === null && !kind.startsWith("named ")) {
      references.push({ file, holder: node, key: "$ref", kind, failure: EMPTY_REF });
    }
    if (kind !== "schemas" || !node.discriminator) return;
    const mapping = record(record(node.discriminator).mapping);
    for (const [key, value] of Object.entries(mapping)) {
      // Any other value is a schema's name.
      if (typeof value === "string" && /[#/]|\.(ya?ml|json)$/.test(value))
        note({ file, holder: mapping, key, kind });
    }
  }

  function fail(reference: Reference, error: unknown): void {
    if (files.pastLimit) throw files.pastLimit;
    const ref = String(reference.holder[reference.key]);
    reference.failure = `cannot resolve $ref "${isUrl(ref) ? withoutSecrets(ref) : ref}": ${messageOf(error)}`;
  }

  const find = finder(files);
  let next = 0;
  for (const { file, node, kind } of queue) {
    structureVisitor((found, foundKind) => noteAllIn(file, found, foundKind), seen)(node, kind);
    for (const reference of references.slice(next)) {
      if (reference.failure) continue;
      try {
        reference.target = await find(reference.file, String(reference.holder[reference.key]));
        queue.push({ ...reference.target, kind: reference.kind });
      } catch (error) {
        fail(reference, error);
      }
    }
    next = references.length;
  }
  return references;
}

function finder(files: Files): (from: File, ref: string) => Promise<Target> {
  const anchors = new Map<File, Map<string, Json[]>>();

  return async function find(from: File, ref: string, hops = 0): Promise<Target> {
    if (hops > limits.depth) throw new Error("it leads round in a circle");
    const [uri, fragment] = split(ref);
    const file = await files.open(files.addressOf(from, uri));
    let target: Target = { file, steps: [], node: file.content };
    if (/^[^/]/.test(fragment)) {
      const [node] = cached(anchors, file, () => anchorsIn(file.content)).get(fragment) ?? [];
      target = { file, steps: [fragment], node };
    } else {
      for (const step of pointerSteps(fragment)) {
        for (let hop = hops + 1; isRef(target.node) && childOf(target.node, step) === undefined; hop++) {
          target = await find(target.file, target.node.$ref, hop);
        }
        target = { file: target.file, steps: [...target.steps, step], node: childOf(target.node, step) };
      }
    }
    if (!isTarget(target.node)) throw new Error("nothing is there");
    return target;
  };
}
