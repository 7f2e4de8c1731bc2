// Which keys of a document hold which kind of object. A `$ref` anywhere else is sample data, not a reference.
import { isRecord, type Json, own } from "../json.ts";
import { SUBSCHEMAS } from "../schema/subschemas.ts";
import { localTarget } from "./pointer.ts";

export const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];
export const METHOD_KEYS: string[] = [...METHODS, ...METHODS.map((name) => name.toUpperCase())];

export const isSwagger = (root: Json): boolean => root.openapi === undefined;

/** From OpenAPI 3.1, schemas are JSON Schema 2020-12, and a multipart body's fields have styles. */
export const isFrom31 = (root: Json): boolean => /^3\.[1-9]/.test(String(root.openapi));

/** Where Swagger 2.0 keeps the kinds that it can share. */
export const SWAGGER_SECTIONS: Record<string, string> = {
  schemas: "definitions",
  parameters: "parameters",
  responses: "responses",
};

/** The kinds that have a section of `components`, which has the kind's name. */
export const SECTIONS = [
  ...["schemas", "responses", "parameters", "examples", "requestBodies", "headers"],
  ...["securitySchemes", "links", "callbacks", "pathItems"],
];

/** A kind's name, or `named <kind>` for an object of them. A list has the kind of its items. */
export type Kind = string;

const each = (keys: string[], kind: Kind): Record<string, Kind> =>
  Object.fromEntries(keys.map((key) => [key, kind]));

const pathItem = {
  ...each(METHOD_KEYS, "operation"),
  additionalOperations: "named operation",
  parameters: "parameters",
};
const parameter = { schema: "schemas", content: "named media", examples: "named examples" };

const CHILDREN: Record<Kind, Record<string, Kind>> = {
  document: {
    components: "components",
    paths: "paths",
    webhooks: "named path",
    ...Object.fromEntries(Object.entries(SWAGGER_SECTIONS).map(([kind, key]) => [key, `named ${kind}`])),
    "x-ms-paths": "paths",
  },
  components: {
    ...Object.fromEntries(SECTIONS.map((section) => [section, `named ${section}`])),
    mediaTypes: "named media",
  },
  path: pathItem,
  pathItems: pathItem,
  operation: {
    parameters: "parameters",
    requestBody: "requestBodies",
    responses: "statuses",
    callbacks: "named callbacks",
  },
  parameters: parameter,
  headers: parameter,
  requestBodies: { content: "named media" },
  responses: { schema: "schemas", content: "named media", headers: "named headers", links: "named links" },
  media: { schema: "schemas", itemSchema: "schemas", examples: "named examples", encoding: "named encoding" },
  encoding: { headers: "named headers" },
  schemas: {
    ...each([...SUBSCHEMAS.one, ...SUBSCHEMAS.list], "schemas"),
    ...each([...SUBSCHEMAS.named, "$defs", "definitions"], "named schemas"),
  },
};

/** Objects in which every key but an extension holds one kind. */
const PATTERNED: Record<Kind, Kind> = { paths: "path", statuses: "responses", callbacks: "pathItems" };

function kindBelow(kind: Kind, key: string): Kind | undefined {
  if (kind.startsWith("named ")) return kind.slice("named ".length);
  if (PATTERNED[kind]) return key.startsWith("x-") ? undefined : PATTERNED[kind];
  return own(CHILDREN[kind], key);
}

/** Visits each object of the structure below `start` that `seen` doesn't hold yet. */
export function structureVisitor(
  visit: (node: Json, kind: Kind) => void,
  seen: Set<unknown> = new Set(),
): (start: unknown, kind: Kind) => void {
  return function enter(node: unknown, kind: Kind): void {
    if (typeof node !== "object" || node === null || seen.has(node)) return;
    seen.add(node);
    if (!isRecord(node)) {
      for (const item of node as unknown[]) enter(item, kind);
      return;
    }
    visit(node, kind);
    for (const key in node) {
      const below = typeof node[key] === "object" && kindBelow(kind, key);
      if (below) enter(node[key], below);
    }
  };
}

/** The kind of each object below `start`, and of all that their `$ref`s lead to. `leftOut` are keys of an operation. */
export function kindsBelow(root: Json, start: [unknown, Kind], leftOut: string[] = []): Map<unknown, Kind> {
  const kinds = new Map<unknown, Kind>();
  const seen = new Set<unknown>();
  const targets = [start];
  const visit = structureVisitor((node, kind) => {
    kinds.set(node, kind);
    if (kind === "operation") for (const key of leftOut) seen.add(node[key]);
    if (typeof node.$ref === "string") targets.push([localTarget(root, node.$ref), kind]);
  }, seen);
  for (const [node, kind] of targets) visit(node, kind);
  return kinds;
}
