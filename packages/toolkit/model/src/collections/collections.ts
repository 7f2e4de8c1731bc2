import { placeholdersIn } from "../http.ts";
import { jsonSchemaOf } from "../operation/successes.ts";
import { flatTypeOf } from "../schema/flatten.ts";
import { nameOf } from "../schema/refs.ts";
import type { Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";
import { keyField } from "./key-field.ts";
import { PARAMETER, pathShape } from "./path-shape.ts";
import { listIn, type Place, recordIn } from "./places.ts";

export interface CollectionMember {
  operation: Operation;
  role: "list" | "create" | "read" | "change" | "delete";
  /** The dotted field of its response that holds the list or the record. Empty for the whole, and absent for none. */
  at?: string | undefined;
}

/** Records of one kind, and the operations on them. */
export interface Collection {
  /** One record's name, from the path: `order`. */
  name: string;
  /** Of one record. */
  schema: Schema;
  /**
   * The last path parameters of a read, a change or a delete pick the record. For each, this is the dotted field that
   * holds its value, if one does. The parameters before them pick its parents.
   */
  keys: (string | undefined)[];
  members: CollectionMember[];
}

/** The operations on one path. */
interface Resource {
  shape: string[];
  operations: Operation[];
  lists: Map<Operation, Place>;
}

/** A route of one record, such as `/shops/{shop}/orders/{id}`. */
interface RecordRoute {
  collection: Collection;
  /** Without its keys: `shop/{}/order`. */
  base: string[];
  /** Its noun, its schema and its keys. */
  identity: string;
}

const ROLES: Record<string, CollectionMember["role"]> = {
  GET: "read",
  HEAD: "read",
  PUT: "change",
  PATCH: "change",
  POST: "change",
  DELETE: "delete",
};
const VERBS = /^(list|search|all|query|create|new|add)$/;

/** Finds which operations list, create, read, change and delete the same records, from routes and schemas. */
export function collectionsOf(model: Model): Collection[] {
  const resources = resourcesOf(model);
  const isRecordRoute = ({ shape, lists }: Resource): boolean =>
    shape.at(-1) === PARAMETER && ![...lists.keys()].some(({ method }) => method === "GET");
  const routes: RecordRoute[] = [];
  for (const resource of [...resources.values()].filter(isRecordRoute)) {
    routes.push(recordRouteOf(model, resource, { resources, earlier: routes }));
  }

  const others = [...resources.values()].filter((resource) => !isRecordRoute(resource));
  const unattached = others.flatMap((resource) => attach(model, resource, routes) ?? []);
  return [...new Set(routes.map(({ collection }) => collection)), ...unattached];
}

function resourcesOf(model: Model): Map<string, Resource> {
  const resources = new Map<string, Resource>();
  for (const operation of model.operations) {
    const shape = pathShape(operation.path);
    const resource: Resource = resources.get(shape.join("/")) ?? { shape, operations: [], lists: new Map() };
    resources.set(shape.join("/"), resource);
    resource.operations.push(operation);
    const list = listIn(model, operation);
    if (list) resource.lists.set(operation, list);
  }
  return resources;
}

function nounOf(shape: string[]): string {
  return shape.findLast((segment) => !segment.includes(PARAMETER)) ?? "record";
}

/** One path is a shorter way to the other, as `/teams` is to `/orgs/{org}/teams`, and `/user/hooks` is not to `/admin/hooks`. */
function areRelated(one: string[], other: string[]): boolean {
  const isWithin = (part: string[], whole: string[]): boolean =>
    part.every((segment) => segment === PARAMETER || whole.includes(segment));
  return isWithin(one, other) || isWithin(other, one);
}

/** A POST that answers with a list adds links to records, or many at once. */
function isCreate(model: Model, operation: Operation): boolean {
  const isList = flatTypeOf(model, jsonSchemaOf(operation) ?? {}) === "array";
  return (
    operation.method === "POST" && operation.effect === "write" && !isList && !/[?#]/.test(operation.path)
  );
}

/** Related routes with one noun, one named schema and the same keys reach the same records. */
function recordRouteOf(
  model: Model,
  { shape, operations, lists: ownLists }: Resource,
  { resources, earlier }: { resources: Map<string, Resource>; earlier: RecordRoute[] },
): RecordRoute {
  const base = shape.slice(0, -1);
  while (base.at(-1) === PARAMETER && !resources.has(base.join("/"))) base.pop();
  const name = nounOf(base);
  const atBase = resources.get(base.join("/"));
  const above = base.at(-1) === PARAMETER && !atBase?.lists.size ? undefined : atBase;
  const creates = above?.operations.filter((operation) => isCreate(model, operation)) ?? [];
  const recordOf = (operation: Operation): Place | undefined =>
    recordIn(model, jsonSchemaOf(operation), name);

  const read = operations.filter(({ method }) => method === "GET").flatMap((each) => recordOf(each) ?? [])[0];
  const created = creates.flatMap((each) => recordOf(each) ?? [])[0];
  const writes = [...creates, ...operations.filter(({ method }) => ROLES[method] === "change")];
  const { schema = {} } =
    read ??
    [...(above?.lists.values() ?? [])][0] ??
    created ??
    writes.flatMap((each) => recordOf(each) ?? recordIn(model, each.body?.schema, name) ?? [])[0] ??
    {};

  const [first] = operations as [Operation];
  const written = creates.flatMap(({ inputs }) => inputs.map(({ wireName }) => wireName));
  const keys = placeholdersIn(first.path)
    .slice(base.length - shape.length)
    .map((placeholder) => {
      const declared = first.parameters.find((each) => each.in === "path" && each.name === placeholder);
      const parameter = declared ?? { name: placeholder, schema: {} };
      return keyField(model, schema, { parameter, noun: name, written });
    })
    // One field can't hold two parameters, and the last is the record's own.
    .map((key, index, all) => (all.lastIndexOf(key) === index ? key : undefined));

  const identity = [name, ((read ?? created) && nameOf(schema)) || shape.join("/"), ...keys].join(" ");
  const collection = earlier.find((route) => route.identity === identity && areRelated(route.base, base))
    ?.collection ?? { name, schema, keys, members: [] };
  for (const operation of operations) {
    const role = ROLES[operation.method];
    const isPlain = !ownLists.has(operation) && (role === "read") === (operation.effect === "read");
    if (role && isPlain) collection.members.push({ operation, role, at: recordOf(operation)?.at });
  }
  return { collection, base, identity };
}

/** Gives a path's lists and creates to the collection that they belong to. If there is none, they make their own. */
function attach(
  model: Model,
  { shape, operations, lists }: Resource,
  routes: RecordRoute[],
): Collection | undefined {
  const verb = VERBS.test(shape.at(-1) ?? "") ? shape.at(-1) : undefined;
  const base = verb ? shape.slice(0, -1) : shape;
  const name = nounOf(base);
  const creates = /^(list|search|all|query)$/.test(verb ?? "")
    ? []
    : operations.filter((each) => !lists.has(each) && isCreate(model, each));
  const members = [
    ...[...lists].map(([operation, place]) => ({ operation, role: "list" as const, ...place })),
    ...creates.map((operation) => ({
      operation,
      role: "create" as const,
      ...recordIn(model, jsonSchemaOf(operation), name),
    })),
  ];
  if (members.length === 0) return undefined;

  const path = base.join("/");
  const schemaNames = members.flatMap(({ schema }) => (schema && nameOf(schema)) || []);
  const parentPath = (route: RecordRoute): string =>
    route.base.slice(0, route.base.lastIndexOf(PARAMETER) + 1).join("/");
  const kin = routes.filter((each) => each.collection.name === name && areRelated(each.base, base));
  const route =
    kin.find((each) => each.base.join("/") === path) ??
    kin
      .filter(
        (each) =>
          schemaNames.includes(nameOf(each.collection.schema) ?? "") && path.startsWith(parentPath(each)),
      )
      .sort((a, b) => parentPath(b).length - parentPath(a).length)[0];

  const plain = members.map(({ operation, role, at }): CollectionMember => ({ operation, role, at }));
  if (route) route.collection.members.push(...plain);
  const [list] = lists.values();
  return route || !list ? undefined : { name, schema: list.schema, keys: [], members: plain };
}
