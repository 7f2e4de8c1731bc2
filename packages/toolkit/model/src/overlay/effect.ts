// An overlay that writes where nothing reads would lose a guard as silently as one that matches nothing.
import { distance } from "fastest-levenshtein";
import { isExtension } from "../contract/notes.ts";
import { ANNOTATIONS } from "../contract/respell.ts";
import type { Problem } from "../error.ts";
import { type Json, own } from "../json.ts";
import type { Document } from "../load/document.ts";
import { localTarget } from "../load/pointer.ts";
import { isFrom31, type Kind, structureVisitor } from "../load/structure.ts";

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

/** What the overlays wrote that would have no effect, or not the one that is meant. */
export function idleEdits({ root, edits }: Document): Problem[] {
  const kinds = new Map<Json, Kind>();
  const visit = structureVisitor((node, kind) => {
    kinds.set(node, kind);
    if (typeof node.$ref === "string") targets.push([localTarget(root, node.$ref), kind]);
  }, new Set());
  const targets: [unknown, Kind][] = [[root, "document"]];
  for (const [node, kind] of targets) visit(node, kind);

  return [...kinds].flatMap(([node, kind]) =>
    [...(edits.get(node) ?? [])].flatMap(([key, place]) => {
      const message = Object.hasOwn(node, key) && whyIdle(key, { node, kind, root });
      return message ? [{ ...place, message }] : [];
    }),
  );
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
