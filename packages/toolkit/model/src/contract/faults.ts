import type { Problem } from "../error.ts";
import type { Document } from "../load/document.ts";
import { pointerTo } from "../load/pointer.ts";
import { cached, firstOfEach } from "../maps.ts";

/** A problem whose place is yet to be worked out, since most documents have none and tracking places is slow. */
export interface Fault {
  document: Document;
  /** The object of the document that it is in. */
  node: unknown;
  /** The key of that object, where it is about one. */
  key?: string | undefined;
  message: string;
}

type Place = Pick<Problem, "file" | "pointer">;

const places = new WeakMap<Document, Map<unknown, Place>>();

function problemOf({ document, node, key, message }: Fault): Problem {
  const edit = key === undefined ? undefined : document.edits.get(node)?.get(key);
  if (edit) return { ...edit, message };
  const known = cached(places, document, () => placesIn(document));
  const { file, pointer = "" } = known.get(node) ?? { file: document.name };
  return { file, pointer: pointer + pointerTo(key === undefined ? [] : [key]), message };
}

/** Each once, however many operations share it. */
export function problemsOf(faults: Fault[]): Problem[] {
  return firstOfEach([...new Set(faults)].map(problemOf), (problem) => JSON.stringify(problem));
}

function placesIn({ name, root, origins }: Document): Map<unknown, Place> {
  const found = new Map<unknown, Place>();
  function visit(node: object, reached: Place): void {
    const place = origins.get(node) ?? reached;
    found.set(node, place);
    for (const [key, child] of Object.entries(node)) {
      if (typeof child !== "object" || child === null || found.has(child)) continue;
      visit(child, { file: place.file, pointer: place.pointer + pointerTo([key]) });
    }
  }
  visit(root, { file: name, pointer: "" });
  return found;
}
