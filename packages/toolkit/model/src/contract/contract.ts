import { demoteUnmarked } from "../conventions/maturity.ts";
import { defined, ifAny, list, put, record, text } from "../json.ts";
import type { Document } from "../load/document.ts";
import { SECTIONS } from "../load/structure.ts";
import { cached } from "../maps.ts";
import type { Contract, SecurityScheme, Tag } from "../types/contract.ts";
import { completeMappings, cutEndlessSchemas } from "./composition.ts";
import type { Fault } from "./faults.ts";
import { COSMETIC, isExtension, unknownIn, withNotes, word } from "./notes.ts";
import { Part, Reader, type Renames } from "./reader.ts";
import { type Address, type ReadRoute, readRoutes } from "./routes.ts";
import { type NamedSchema, readNamedSchemas } from "./schemas.ts";
import { requirementsOf, schemeOf } from "./security.ts";
import { serversOf } from "./servers.ts";

const DOCUMENT = "openapi $self info jsonSchemaDialect servers paths webhooks components security tags".split(
  " ",
);
const COMPONENTS = [...SECTIONS, "mediaTypes", ...COSMETIC];

/** A document's contract, and what is wrong with the document. */
export interface Reading {
  contract: Contract;
  reader: Reader;
  routes: ReadRoute[];
  /** Damage that hides which routes there are. */
  fatal: Fault[];
  /** All other damage. */
  damage: Fault[];
  /** Some damage that a route has or reaches, if there is any. */
  damageOf(route: ReadRoute): Fault[];
}

interface ReadOptions {
  only?: ((address: Address) => boolean) | undefined;
  renames?: Renames;
}

export function readContract(document: Document, { only, renames }: ReadOptions = {}): Reading {
  const { root } = document;
  const reader = new Reader(document, renames);
  const outline = reader.part;
  const components = reader.follow(root.components);
  const servers = serversOf(root.servers);
  const routes = readRoutes(reader, root.paths, {
    servers,
    security: requirementsOf(reader, root.security),
    only,
  });
  if (!only) demoteUnmarked(routes.map(({ route }) => route));

  const rest = new Part();
  reader.part = rest;
  const webhooks = only ? [] : readRoutes(reader, root.webhooks);
  const securitySchemes: Record<string, SecurityScheme> = {};
  for (const [name, scheme] of Object.entries(reader.follow(components.securitySchemes))) {
    put(securitySchemes, reader.renames.schemes.get(name) ?? name, schemeOf(reader, scheme));
  }

  const named = readNamedSchemas(reader);
  const schemas = Object.fromEntries([...named].map(([name, { schema }]) => [name, schema]));
  cutEndlessSchemas(reader, named, { schemas });
  completeMappings(reader, named);

  const info = record(root.info);
  const unknownComponents = Object.entries(components).filter(
    ([key]) => !COMPONENTS.includes(key) && !isExtension(key),
  );
  const contract = defined({
    info: defined({
      title: word(info.title) ?? "",
      version: word(info.version) ?? "",
      description: text(info.description),
    }),
    servers: servers ?? [],
    tags: list(root.tags).map(tagOf),
    routes: routes.map(({ route }) => route),
    webhooks: webhooks.map(({ route }) => route),
    schemas,
    securitySchemes,
    jsonSchemaDialect: text(root.jsonSchemaDialect),
    unknown: ifAny({
      ...unknownIn(root, DOCUMENT),
      ...Object.fromEntries(unknownComponents.map(([key, value]) => [`components.${key}`, value])),
    }),
  });

  const reached = damageReached(named);
  const parts = [...routes, ...webhooks, ...named.values()].map(({ part }) => part);
  return {
    contract,
    reader,
    routes,
    fatal: outline.damage,
    damage: [rest, ...parts].flatMap(({ damage }) => damage),
    damageOf: ({ part }) => [...part.damage, ...[...part.uses].flatMap((name) => reached.get(name) ?? [])],
  };
}

function tagOf(written: unknown): Tag {
  const node = record(written);
  const marked = node["x-deprecated"] ? { ...node, deprecated: true } : node;
  return withNotes(marked, { name: word(node.name) ?? "" }, ["name", "parent", "kind"]);
}

/** For each named schema that is damaged or reaches one that is, the nearest fault. */
function damageReached(named: Map<string, NamedSchema>): Map<string, Fault> {
  const reached = new Map<string, Fault>();
  for (const [name, { part }] of named) if (part.damage[0]) reached.set(name, part.damage[0]);
  if (reached.size === 0) return reached;
  const users = new Map<string, string[]>();
  for (const [name, { part }] of named)
    for (const used of part.uses) cached(users, used, () => []).push(name);
  for (const [name, fault] of reached)
    for (const user of users.get(name) ?? []) cached(reached, user, () => fault);
  return reached;
}
