import { markedMaturity } from "../conventions/maturity.ts";
import { placeholdersIn } from "../http.ts";
import { defined, ifAny, isRecord, type Json, list, mapValues, put, record, text } from "../json.ts";
import { METHODS } from "../load/structure.ts";
import { MATURITIES } from "../maturity.ts";
import type { Maturity, Parameter, Requirement, Route, RouteResponse, Server } from "../types/contract.ts";
import { MessageReader } from "./messages.ts";
import { isExtension, keys, notesOf, unknownIn, word } from "./notes.ts";
import { Part, type Reader } from "./reader.ts";
import type { SchemaReader } from "./schemas.ts";
import { requirementsOf } from "./security.ts";
import { serversOf } from "./servers.ts";

const PATH_ITEM = keys(
  ...METHODS,
  ...METHODS.map((method) => method.toUpperCase()),
  "additionalOperations",
  "parameters",
  "servers",
);
const OPERATION = keys(
  "operationId",
  "tags",
  "parameters",
  "requestBody",
  "responses",
  "callbacks",
  "security",
  "servers",
);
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

/** What a route takes from the document, unless it states its own. */
export interface Inherited {
  servers?: Server[] | undefined;
  security?: Requirement[] | undefined;
}

interface Written extends Address {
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

/** Reads paths, webhooks and callbacks. */
export class RouteReader {
  readonly #reader: Reader;
  readonly #messages: MessageReader;
  readonly #schemeRenames: ReadonlyMap<string, string>;
  #isInCallback = false;

  constructor(reader: Reader, schemas: SchemaReader, schemeRenames: ReadonlyMap<string, string>) {
    this.#reader = reader;
    this.#messages = new MessageReader(reader, schemas);
    this.#schemeRenames = schemeRenames;
  }

  /** Damage to a path item itself, whose methods are then unknown, goes to the part that is being read. */
  read(paths: unknown, inherited: Inherited, only: (address: Address) => boolean = () => true): ReadRoute[] {
    const reader = this.#reader;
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
        const part = this.#isInCallback ? outer : new Part();
        reader.part = part;
        if (!this.#isInCallback) part.obstacle = obstacle;
        if (!isRecord(holder[key])) reader.damaged(holder, `${key} ${path} is not an object`, key);
        reader.checkSpelling(item, path);
        const node = reader.follow(holder[key]);
        const route = this.#route({ method, path, item, node }, inherited);
        reader.part = outer;
        return [{ route, node, part }];
      });
    });
  }

  #route(written: Written, inherited: Inherited): Route {
    const { method, item, node } = written;
    const tags = list(node.tags).flatMap((tag) => word(tag) ?? []);
    const stated = this.#maturity(node, "x-maturity", node["x-maturity"]);
    const marked = stated ? undefined : markedMaturity(this.#markHolders(written, tags));
    const maturity = stated ?? marked?.maturity;
    const promotedFrom = [node["x-promoted-from"] ?? []].flat();
    const effect = this.#effect(node);
    const { path, parameters, unreadable, ignored } = this.#parameters(written);
    const notes = notesOf(node, OPERATION);
    return defined({
      method,
      path,
      operationId: word(node.operationId),
      summary: text(node.summary),
      ...notes,
      tags,
      maturity: maturity ?? "stable",
      maturityStated: maturity !== undefined,
      promotedFrom: ifAny(
        promotedFrom.flatMap((level) => this.#maturity(node, "x-promoted-from", level) ?? []),
      ),
      effect: effect ?? (/^(GET|HEAD|QUERY)$/.test(method) ? "read" : "write"),
      effectStated: effect !== undefined,
      evidence: marked && { maturity: marked.evidence },
      servers: serversOf(node.servers) ?? serversOf(item.servers) ?? inherited.servers ?? [],
      security: requirementsOf(node.security, this.#schemeRenames) ?? inherited.security,
      parameters,
      requestBody: node.requestBody ? this.#messages.requestBody(node.requestBody) : undefined,
      replies: this.#responses(node),
      callbacks: this.#callbacks(node),
      unknown: this.#reader.unread.withTargets(
        ifAny({
          ...unknownIn(item, PATH_ITEM),
          ...notes.unknown,
          ...ignored,
          ...defined({
            parameters: ifAny(unreadable),
            callbacks: this.#isInCallback ? node.callbacks : undefined,
          }),
        }),
      ),
    });
  }

  /** Where a provider's mark may stand, nearest first. */
  #markHolders({ item, node }: Written, [tag]: string[]): [string, Json][] {
    const declared = list(this.#reader.document.root.tags).find((each) => record(each).name === tag);
    return [
      ["Its", node],
      ["Its path's", item],
      ["Its tag's", record(declared)],
    ];
  }

  #maturity(node: Json, key: string, value: unknown): Maturity | undefined {
    if (value === undefined) return undefined;
    const level = MATURITIES.find((name) => name === text(value)?.trim().toLowerCase());
    if (level) return level;
    const rule = `must be one of ${MATURITIES.join(", ")}`;
    return typeof value === "string"
      ? this.#reader.mistaken(node, key, rule)
      : this.#reader.foreign(node, key, rule);
  }

  #effect(node: Json): Route["effect"] | undefined {
    const effect = node["x-effect"];
    if (effect === undefined || effect === "read" || effect === "write") return effect;
    return this.#reader.mistaken(node, "x-effect", "must be read or write");
  }

  #parameters(written: Written): {
    path: string;
    parameters: Parameter[];
    unreadable: Json[];
    ignored: Json;
  } {
    const all = [...list(written.item.parameters), ...list(written.node.parameters)].map((each) =>
      this.#reader.follow(each),
    );
    const declared = all.filter((each) => each.in === "path").map(({ name }) => String(name));
    const path = mendedPath(written.path, declared);
    // A callback's braces hold an expression.
    const placeholders = this.#isInCallback ? [] : placeholdersIn(path);
    const stray = declared.find((name) => !placeholders.includes(name));
    // Beside a placeholder that nothing declares, it is that one, misspelt. Otherwise the call would miss its record.
    if (stray !== undefined && !this.#isInCallback && placeholders.every((name) => declared.includes(name)))
      this.#reader.part.obstacle ??= `its path has no place for the path parameter ${stray}`;
    const distinct = new Map<string, Parameter>();
    const unreadable: Json[] = [];
    const ignored: Json = {};
    for (const followed of all) {
      const parameter = this.#messages.parameter(followed);
      if (!parameter) {
        unreadable.push(followed);
        continue;
      }
      const { name, in: place } = parameter;
      const isIgnored =
        place === "header" ? IGNORED_HEADERS.test(name) : place === "path" && !placeholders.includes(name);
      // Servers still read such a header, so a change to it must show.
      if (isIgnored && place === "header") ignored[`header ${name.toLowerCase()}`] = demandsOf(followed);
      // An operation's own parameter replaces the one of its path.
      if (!isIgnored) distinct.set(`${place} ${place === "header" ? name.toLowerCase() : name}`, parameter);
    }
    for (const name of placeholders.filter((placeholder) => !distinct.has(`path ${placeholder}`))) {
      const schema = { type: "string" } as const;
      distinct.set(`path ${name}`, {
        name,
        in: "path",
        required: true,
        schema,
        style: "simple",
        explode: false,
      });
    }
    return { path, parameters: [...distinct.values()], unreadable, ignored };
  }

  #responses(node: Json): Record<string, RouteResponse> {
    const responses: Record<string, RouteResponse> = {};
    for (const [status, response] of Object.entries(this.#reader.follow(node.responses))) {
      if (isExtension(status)) continue;
      put(
        responses,
        /^default$/i.test(status) ? "default" : status.toUpperCase(),
        this.#messages.response(response),
      );
    }
    return responses;
  }

  #callbacks(node: Json): Route["callbacks"] {
    // A callback's own callbacks could go on for ever, and are no request that a server makes.
    if (!node.callbacks || this.#isInCallback) return undefined;
    this.#isInCallback = true;
    const callbacks = mapValues(record(node.callbacks), (paths) =>
      this.read(paths, {}).map(({ route }) => route),
    );
    this.#isInCallback = false;
    return ifAny(callbacks);
  }
}
