import { isRecord, type Json, record } from "../json.ts";
import { limits } from "../limits.ts";
import type { Document } from "../load/document.ts";
import { isTarget, localTarget } from "../load/pointer.ts";
import { EMPTY_REF } from "../load/references.ts";
import { cached } from "../maps.ts";
import type { Notes } from "../types/contract.ts";
import type { Schema } from "../types/schema.ts";
import type { Fault } from "./faults.ts";
import { withNotes } from "./notes.ts";
import { Unread } from "./unread.ts";

/** What one route or named schema rests on. */
export class Part {
  /** Where the document is broken. Read leniently, a broken part would look like one that promises nothing. */
  readonly damage: Fault[] = [];
  /** The named schemas that it refers to. */
  readonly uses: Set<string> = new Set();
  /** Why a route that could be read still can't be called. */
  obstacle: string | undefined;
}

/** New names for what an earlier document has named otherwise. */
export type Renames = Record<"schemas" | "schemes", ReadonlyMap<string, string>>;

export const CIRCLE: string = `leads round in a circle, or past the depth limit of ${limits.depth}`;

/** Follows one document's references, and keeps account of what is wrong. */
export class Reader {
  readonly document: Document;
  readonly unread: Unread;
  /** The part that is being read. */
  part: Part = new Part();
  /** Our extensions, wrongly written. */
  readonly mistakes: Fault[] = [];
  readonly warnings: Fault[] = [];
  readonly renames: Renames;
  readonly componentSchemas: Json;
  /** The schemas that have a name: the components, and whatever else a `$ref` points to. */
  readonly namedNodes: Map<string, unknown>;
  /** Their names, by `$ref`. */
  readonly names: Map<string, string> = new Map();
  readonly discriminated: Schema[] = [];
  readonly #foreign = new Set<string>();
  readonly #targets = new Map<string, unknown>();
  readonly #written = new WeakMap<Json, Json>();

  constructor(document: Document, renames: Renames = { schemas: new Map(), schemes: new Map() }) {
    this.document = document;
    this.unread = new Unread(document.root);
    this.renames = renames;
    this.componentSchemas = this.follow(this.follow(document.root.components).schemas);
    this.namedNodes = new Map(Object.entries(this.componentSchemas));
  }

  /** What was read of a node, with its notes and a digest of what each unknown key refers to. */
  withNotes<Fields extends object>(node: Json, fields: Fields, known?: string[]): Fields & Notes {
    const read = withNotes(node, fields, known);
    this.unread.withTargets(read.unknown);
    return read;
  }

  fault(node: unknown, message: string, key?: string): Fault {
    const written = (isRecord(node) && this.#written.get(node)) || node;
    return { document: this.document, node: written, key, message };
  }

  damaged(node: unknown, message: string, key?: string): void {
    this.part.damage.push(this.fault(node, message, key));
  }

  mistaken(node: unknown, key: string, message: string): undefined {
    this.mistakes.push(this.fault(node, `${key} ${message}`, key));
  }

  /** Another tool's extension with the name of one of ours. It is said once, unless an overlay wrote it. */
  foreign(node: Json, key: string, message: string): undefined {
    const fault = this.fault(node, `${key} ${message}`, key);
    if (this.document.edits.get(fault.node)?.has(key)) this.mistakes.push(fault);
    else if (!this.#foreign.has(key))
      this.warnings.push({ ...fault, message: `${fault.message}, so this and any like it are passed over` });
    this.#foreign.add(key);
  }

  /** A name that was misread would be sent wrong, and two such names would look alike. */
  checkSpelling(node: unknown, name: unknown): void {
    if (typeof name !== "string" || !name.includes("\ufffd")) return;
    this.damaged(node, `${JSON.stringify(name)} has a character that is not UTF-8; save the file as UTF-8`);
  }

  lookUp(ref: string): unknown {
    const target = cached(this.#targets, ref, () => localTarget(this.document.root, ref));
    return isTarget(target) ? target : undefined;
  }

  /** What a node's `$ref` names. One that names nothing is damage. */
  targetOf(node: Json): unknown {
    const { $ref } = node;
    const target = typeof $ref === "string" ? this.lookUp($ref) : undefined;
    if (target !== undefined) return target;
    const failure =
      this.document.failures.get(String($ref)) ?? `cannot resolve $ref "${$ref}": nothing is there`;
    this.damaged(node, $ref === null ? EMPTY_REF : failure);
    return undefined;
  }

  /** Follows `$ref`s to the end. Keys beside a `$ref` win over those behind it. */
  follow(start: unknown): Json {
    let node = record(start);
    let merged = node;
    for (let hops = 0; hasRef(node); hops++) {
      if (hops > limits.depth) {
        this.damaged(start, `$ref "${node.$ref}" ${CIRCLE}`);
        return {};
      }
      node = record(this.targetOf(node));
      const { $ref, ...beside } = merged;
      merged = Object.keys(beside).length > 0 ? { ...node, ...beside } : node;
    }
    if (merged !== node) this.#written.set(merged, record(start));
    return merged;
  }
}

export function hasRef(node: Json): boolean {
  return typeof node.$ref === "string" || node.$ref === null;
}
