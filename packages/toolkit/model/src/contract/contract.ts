import { demoteUnmarked } from "../conventions/maturity.ts";
import { defined, ifAny, list, put, record, text } from "../json.ts";
import type { Document } from "../load/document.ts";
import { SECTIONS } from "../load/structure.ts";
import type { Contract, SecurityScheme, Tag } from "../types/contract.ts";
import type { Schema } from "../types/schema.ts";
import { completeMappings, cutEndlessSchemas } from "./composition.ts";
import type { Fault } from "./faults.ts";
import { isExtension, keys, notesOf, unknownIn, word } from "./notes.ts";
import { Part, Reader } from "./reader.ts";
import { type Address, type ReadRoute, RouteReader } from "./routes.ts";
import { type NamedSchema, SchemaReader } from "./schemas.ts";
import { requirementsOf, schemeOf } from "./security.ts";
import { serversOf } from "./servers.ts";

const DOCUMENT = keys(
  "openapi",
  "$self",
  "info",
  "jsonSchemaDialect",
  "servers",
  "paths",
  "webhooks",
  "components",
  "security",
  "tags",
);
const COMPONENTS = keys(...SECTIONS, "mediaTypes");
const TAG = keys("name", "parent", "kind");

/** New names for what an earlier document has named otherwise. */
export interface Renames {
  schemas: ReadonlyMap<string, string>;
  schemes: ReadonlyMap<string, string>;
}

/** A document's contract, and what is wrong with the document. */
export interface Reading {
  contract: Contract;
  reader: Reader;
  routes: ReadRoute[];
  named: Map<string, NamedSchema>;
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
  const {
    schemas: schemaRenames = new Map<string, string>(),
    schemes: schemeRenames = new Map<string, string>(),
  } = renames ?? {};
  const reader = new Reader(document);
  const outline = reader.part;
  const schemaReader = new SchemaReader(reader, schemaRenames);
  const routeReader = new RouteReader(reader, schemaReader, schemeRenames);
  const components = reader.follow(root.components);
  const servers = serversOf(root.servers);
  const routes = routeReader.read(
    root.paths,
    { servers, security: requirementsOf(root.security, schemeRenames) },
    only,
  );

  if (!only) demoteUnmarked(routes.map(({ route }) => route));

  const rest = new Part();
  reader.part = rest;
  const webhooks = only ? [] : routeReader.read(root.webhooks, {});
  const securitySchemes: Record<string, SecurityScheme> = {};
  for (const [name, scheme] of Object.entries(reader.follow(components.securitySchemes))) {
    put(securitySchemes, schemeRenames.get(name) ?? name, schemeOf(reader, scheme));
  }

  const named = schemaReader.readNamed();
  const schemas: Record<string, Schema> = {};
  for (const [name, { schema }] of named) put(schemas, name, schema);
  cutEndlessSchemas(reader, named, { schemas });
  const writtenNames = new Map([...schemaRenames].map(([written, name]) => [name, written]));
  const writtenName = (name: string): string => writtenNames.get(name) ?? name;
  completeMappings(named, { discriminated: schemaReader.discriminated, writtenName });

  const info = record(root.info);
  const unknownComponents = Object.entries(components).filter(
    ([key]) => !COMPONENTS.has(key) && !isExtension(key),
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

  const damaged = [...named].flatMap(([name, { part }]) =>
    part.damage.slice(0, 1).map((fault) => [name, fault] as const),
  );
  const reached = spreadToUsers(named, new Map(damaged));
  const parts = [...routes, ...webhooks, ...named.values()].map(({ part }) => part);
  return {
    contract,
    reader,
    routes,
    named,
    fatal: outline.damage,
    damage: [rest, ...parts].flatMap(({ damage }) => damage),
    damageOf: ({ part }) => [...part.damage, ...[...part.uses].flatMap((name) => reached.get(name) ?? [])],
  };
}

function tagOf(written: unknown): Tag {
  const node = record(written);
  const notes = notesOf(node, TAG);
  return defined({
    name: word(node.name) ?? "",
    ...notes,
    deprecated: Boolean(node["x-deprecated"]) || notes.deprecated,
  });
}

/** Gives what some named schemas have to all those that reach them. */
export function spreadToUsers<Value>(
  named: Map<string, NamedSchema>,
  start: Map<string, Value>,
): Map<string, Value> {
  const spread = new Map(start);
  if (spread.size === 0) return spread;
  const users = new Map([...named.keys()].map((name): [string, string[]] => [name, []]));
  for (const [name, { part }] of named) for (const used of part.uses) users.get(used)?.push(name);
  for (const [name, value] of spread) {
    for (const user of users.get(name) ?? []) if (!spread.has(user)) spread.set(user, value);
  }
  return spread;
}
