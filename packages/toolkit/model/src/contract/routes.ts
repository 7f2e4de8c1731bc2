import { maturityOf } from "../conventions/maturity.ts";
import { placeholdersIn, slotOf } from "../http.ts";
import { defined, ifAny, isRecord, type Json, list, mapValues, record, text } from "../json.ts";
import { METHOD_KEYS, METHODS } from "../load/structure.ts";
import type { Parameter, Requirement, Route, Server } from "../types/contract.ts";
import { parameterOf, requestBodyOf, responseOf } from "./messages.ts";
import { isExtension, notesOf, unknownIn, word } from "./notes.ts";
import { Part, type Reader } from "./reader.ts";
import { requirementsOf } from "./security.ts";
import { serversOf } from "./servers.ts";

const PATH_ITEM = [...METHOD_KEYS, "additionalOperations", "parameters", "servers"];
const OPERATION = "operationId tags parameters requestBody responses callbacks security servers".split(" ");
// OpenAPI says to ignore parameters with these names.
const IGNORED_HEADERS = /^(accept|content-type|authorization)$/i;

export interface Address {
  method: string;
  path: string;
}

/** A route, with the object that it was read from. */
export interface ReadRoute {
  route: Route;
  node: Json;
  part: Part;
}

/** Where routes stand. */
interface Scope {
  /** What a route takes from the document, unless it states its own. */
  servers?: Server[] | undefined;
  security?: Requirement[] | undefined;
  only?: ((address: Address) => boolean) | undefined;
  isCallback?: boolean;
}

interface Written extends Address, Scope {
  item: Json;
  node: Json;
}

function demandsOf({ required, schema }: Json): Json {
  const rules = Object.entries(record(schema)).filter(
    ([keyword]) => !/^(title|description|examples?)$/.test(keyword) && !isExtension(keyword),
  );
  return { required: required === true, schema: Object.fromEntries(rules) };
}

/** What a path item holds that is an operation, or looks like one and so must at least be listed. */
function operationsIn(item: Json): { key: string; holder: Json; obstacle?: string }[] {
  const additional = record(item.additionalOperations);
  return [
    ...Object.keys(item).flatMap((key) => {
      if (METHODS.includes(key.toLowerCase())) return [{ key, holder: item }];
      if (!record(item[key]).responses) return [];
      return [{ key, holder: item, obstacle: `${key} is no method that OpenAPI has a key for` }];
    }),
    ...Object.keys(additional).map((key) => ({ key, holder: additional })),
  ];
}

/** A path with `{id}` where a declared parameter is in a router's own spelling: `:id`, `<id>` or `<int:id>`. */
function mendedPath(path: string, declared: string[]): string {
  return path.replace(/(?<=\/):([\w-]+)|<(?:\w+:)?([\w-]+)>/g, (written, colon?: string, angled?: string) => {
    const name = colon ?? angled ?? "";
    return declared.includes(name) && !path.includes(`{${name}}`) ? `{${name}}` : written;
  });
}

/**
 * Reads paths, webhooks or a callback. Damage to a path item itself, whose methods are then unknown, goes to the part
 * that is being read.
 */
export function readRoutes(reader: Reader, paths: unknown, scope: Scope = {}): ReadRoute[] {
  const { only = () => true, isCallback } = scope;
  const outer = reader.part;
  const items = reader.follow(paths);
  return Object.entries(items).flatMap(([path, written]) => {
    const methods = [...METHODS, ...Object.keys(record(record(written).additionalOperations))];
    if (isExtension(path) || !methods.some((method) => only({ method: method.toUpperCase(), path })))
      return [];
    if (!isRecord(written ?? {})) reader.damaged(items, `${path} is not an object`, path);
    const item = reader.follow(written);
    return operationsIn(item).flatMap(({ key, holder, obstacle }) => {
      const method = key.toUpperCase();
      if (!only({ method, path })) return [];
      const part = isCallback ? outer : new Part();
      reader.part = part;
      if (!isCallback) part.obstacle = obstacle;
      if (!isRecord(holder[key])) reader.damaged(holder, `${key} ${path} is not an object`, key);
      reader.checkSpelling(item, path);
      const node = reader.follow(holder[key]);
      const route = routeOf(reader, { ...scope, method, path, item, node });
      reader.part = outer;
      return [{ route, node, part }];
    });
  });
}

function routeOf(reader: Reader, written: Written): Route {
  const { method, item, node, isCallback } = written;
  const tags = list(node.tags).flatMap((tag) => word(tag) ?? []);
  const { evidence, ...maturity } = maturityOf(reader, { item, node, tag: tags[0] });
  const effect = effectOf(reader, node);
  const { path, parameters, unread } = parametersOf(reader, written);
  const notes = notesOf(node, OPERATION);
  const unknown = { ...unknownIn(item, PATH_ITEM), ...notes.unknown, ...unread };
  // A callback's own callbacks could go on for ever, and are no request that a server makes.
  if (isCallback && node.callbacks !== undefined) unknown.callbacks = node.callbacks;
  return defined({
    method,
    path,
    operationId: word(node.operationId),
    summary: text(node.summary),
    ...notes,
    tags,
    ...maturity,
    effect: effect ?? (/^(GET|HEAD|QUERY)$/.test(method) ? "read" : "write"),
    effectStated: effect !== undefined,
    evidence,
    servers: serversOf(node.servers) ?? serversOf(item.servers) ?? written.servers ?? [],
    security: requirementsOf(reader, node.security) ?? written.security,
    parameters,
    requestBody: node.requestBody ? requestBodyOf(reader, node.requestBody) : undefined,
    replies: responsesOf(reader, node),
    callbacks: isCallback ? undefined : callbacksOf(reader, node),
    unknown: reader.unread.withTargets(ifAny(unknown)),
  });
}

function effectOf(reader: Reader, node: Json): Route["effect"] | undefined {
  const effect = node["x-effect"];
  if (effect === undefined || effect === "read" || effect === "write") return effect;
  return reader.mistaken(node, "x-effect", "must be read or write");
}

/** `unread` has what belongs with the route's unknown keys. */
function parametersOf(
  reader: Reader,
  written: Written,
): Pick<Route, "path" | "parameters"> & { unread: Json } {
  const { item, node, isCallback } = written;
  const all = [...list(item.parameters), ...list(node.parameters)].map((each) => reader.follow(each));
  const declared = all.filter((each) => each.in === "path").map(({ name }) => String(name));
  const path = mendedPath(written.path, declared);
  // A callback's braces hold an expression.
  const placeholders = isCallback ? [] : placeholdersIn(path);
  const stray = declared.find((name) => !placeholders.includes(name));
  // Beside a placeholder that nothing declares, it is that one, misspelt. Otherwise the call would miss its record.
  if (stray !== undefined && !isCallback && placeholders.every((name) => declared.includes(name)))
    reader.part.obstacle ??= `its path has no place for the path parameter ${stray}`;
  const distinct = new Map<string, Parameter>();
  const unreadable: Json[] = [];
  const ignored: Json = {};
  for (const followed of all) {
    const parameter = parameterOf(reader, followed);
    if (!parameter) {
      unreadable.push(followed);
      continue;
    }
    const { name, in: place } = parameter;
    // Servers still read such a header, so a change to it must show.
    if (place === "header" && IGNORED_HEADERS.test(name)) ignored[slotOf(place, name)] = demandsOf(followed);
    // An operation's own parameter replaces the one of its path.
    else if (place !== "path" || placeholders.includes(name)) distinct.set(slotOf(place, name), parameter);
  }
  for (const name of placeholders.filter((each) => !distinct.has(slotOf("path", each))))
    distinct.set(slotOf("path", name), {
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
      style: "simple",
      explode: false,
    });
  const unread = defined({ ...ignored, parameters: ifAny(unreadable) });
  return { path, parameters: [...distinct.values()], unread };
}

function responsesOf(reader: Reader, node: Json): Route["replies"] {
  const responses = Object.entries(reader.follow(node.responses)).filter(([status]) => !isExtension(status));
  const spelt = (status: string): string => (/^default$/i.test(status) ? "default" : status.toUpperCase());
  return Object.fromEntries(
    responses.map(([status, written]) => [spelt(status), responseOf(reader, written)]),
  );
}

function callbacksOf(reader: Reader, node: Json): Route["callbacks"] {
  const routesOf = (paths: unknown): Route[] =>
    readRoutes(reader, paths, { isCallback: true }).map(({ route }) => route);
  return ifAny(mapValues(record(node.callbacks), routesOf));
}
