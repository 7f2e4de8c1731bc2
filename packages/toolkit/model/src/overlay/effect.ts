// An overlay that writes where nothing reads would lose a guard as silently as one that matches nothing.
import { distance } from "fastest-levenshtein";
import { isExtension } from "../contract/notes.ts";
import { ANNOTATIONS } from "../contract/respell.ts";
import type { Problem } from "../error.ts";
import { type Json, own, record } from "../json.ts";
import type { Document } from "../load/document.ts";
import { isFrom31, type Kind, kindsBelow } from "../load/structure.ts";
import { groupBy } from "../maps.ts";

type Home = [where: string, ...kinds: Kind[]];
const OPERATION: Home = ["an operation", "operation"];
const SCHEMA: Home = ["a schema or a parameter", "schemas", "parameters"];

/** Where each of our extensions is read. */
export const HOMES: Record<string, Home> = {
  "x-profile": ["the document's top level", "document"],
  "x-advice": ["a security scheme", "securitySchemes"],
  "x-path-id": ["a schema or an operation", "schemas", "operation"],
  "x-filter": SCHEMA,
  "x-switch": SCHEMA,
  "x-refuse": SCHEMA,
  "x-id": SCHEMA,
  "x-pagination": OPERATION,
  "x-bulk": OPERATION,
  "x-wait": OPERATION,
  "x-effect": OPERATION,
  "x-maturity": OPERATION,
  "x-promoted-from": OPERATION,
  "x-name": OPERATION,
  "x-command": OPERATION,
};

const GUARDS = ["x-filter", "x-switch", "x-refuse", "x-path-id"];

/** What the overlays wrote that would have no effect, or not the one that is meant. */
export function idleEdits(documents: Document[]): Problem[] {
  const edits = documents.flatMap(editsIn);
  const misplaced = edits.filter(({ message }) => message);
  // When a provider moves a request to a new schema and keeps the old one, a guard's target still matches.
  // An action with a wildcard may mark responses too, so one node in a request will do.
  const guards = edits.filter(({ key, isSet }) => isSet && GUARDS.includes(key));
  const unreached = [...groupBy(guards, ({ key, place }) => JSON.stringify([key, place])).values()]
    .filter((marks) => !marks.some(({ isInRequest }) => isInRequest))
    // A guard in the wrong place is unreached too, and needs saying once.
    .filter(([{ place }]) => !misplaced.some((other) => other.place === place))
    .map(([{ key, place }]) => ({
      place,
      message: `${key} would guard nothing, since no request uses what this action puts it on`,
    }));
  return [...misplaced, ...unreached].map(({ place, message = "" }) => ({ ...place, message }));
}

function editsIn({ root, edits }: Document) {
  const kinds = kindsBelow(root, [root, "document"]);
  const inRequests = kindsBelow(root, [root.paths, "paths"], ["responses", "callbacks"]);
  return [...edits].flatMap(([holder, keys]) => {
    const [node, kind] = [record(holder), kinds.get(holder)];
    return [...keys].map(([key, place]) => {
      const message = kind && Object.hasOwn(node, key) ? whyIdle(key, { node, kind, root }) : undefined;
      return { key, place, message, isSet: Boolean(node[key]), isInRequest: inRequests.has(node) };
    });
  });
}

function whyIdle(
  key: string,
  { node, kind, root }: { node: Json; kind: Kind; root: Json },
): string | undefined {
  const [where, ...homes] = own(HOMES, key) ?? [];
  // In a map, such as of headers, an object under such a key is a member that only shares the name.
  const isMember = kind === "named headers" || (kind.startsWith("named ") && key === "x-id");
  if (where && !homes.includes(kind) && !isMember)
    return `${key} is read only on ${where}, and this action puts it elsewhere`;
  if (key === "x-id" && !isMember && typeof node[key] !== "boolean") return "x-id must be true or false";
  const meant = where ? undefined : misspelt(key, kind);
  if (meant) return `nothing reads ${key}. Did you mean ${meant}?`;
  if (typeof node.$ref !== "string" || key === "$ref" || isExtension(key) || ANNOTATIONS.has(key))
    return undefined;
  const isRead =
    kind === "schemas"
      ? isFrom31(root) || key === "nullable" || key === "example"
      : typeof node[key] !== "object" || key === "example";
  return isRead
    ? undefined
    : `${key} is put beside a $ref, where it isn't merged. Target what that points to: ${node.$ref}`;
}

/** The extension that a key is a slip for. An overlay may serve other tools too, so only a near miss counts. */
function misspelt(key: string, kind: Kind): string | undefined {
  const isNear = (name: string): boolean => distance(key.toLowerCase(), name) <= (name.length < 8 ? 1 : 2);
  return Object.entries(HOMES).find(([name, [, ...homes]]) => homes.includes(kind) && isNear(name))?.[0];
}
