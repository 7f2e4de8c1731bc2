import type { Security } from "@codesec/runtime";
import type { Reader } from "../contract/reader.ts";
import type { ReadRoute } from "../contract/routes.ts";
import { conventionalBulk } from "../conventions/bulk.ts";
import { isHeaderName, withoutFragment } from "../http.ts";
import { defined, ifAny, type Json, list, own, record } from "../json.ts";
import { isFrom31 } from "../load/structure.ts";
import { PAGINATION_KEYS } from "../pagination/check.ts";
import { paginationOf } from "../pagination/pagination.ts";
import type { Contract, Route } from "../types/contract.ts";
import type { ModelProfile, Operation } from "../types/model.ts";
import { withOtherBodies } from "./bodies.ts";
import { offersOf } from "./body.ts";
import { BULK_KEYS, bulkOf } from "./bulk.ts";
import { isCredential, securityOf } from "./credentials.ts";
import { guardsOf, hasRule } from "./guards.ts";
import { inputsOf } from "./inputs.ts";
import { clientParameterFor } from "./profile.ts";
import { type Complain, skip } from "./skip.ts";
import { successesOf } from "./successes.ts";
import { WAIT_KEYS, waitOf } from "./wait.ts";

/** What an operation has besides its route and its names. */
export type Call = Omit<Operation, keyof Route | "name" | "group" | "command" | "server" | "serverPaths"> & {
  credentials: Security;
};

/** What the operations of one document share. */
export interface Setting {
  contract: Pick<Contract, "schemas" | "securitySchemes">;
  reader: Reader;
  profile: ModelProfile;
  /** For a route that states no security. */
  unstated: Security;
  /** The named schemas that reach a rule. */
  marked: Pick<Set<string>, "has">;
}

/** Works out how a route is called, or throws a `Skip`. */
export function callOf({ route, node, part }: ReadRoute, setting: Setting): Call {
  const { contract, reader, profile, marked } = setting;
  if (part.obstacle) skip(part.obstacle);
  checkAddress(route);
  const credentials = route.security
    ? securityOf(route.security, contract.securitySchemes)
    : setting.unstated;
  const repeated = [node["x-path-id"] ?? []].flat().map(String);
  const hasRules = part.hasRule || [...part.uses].some((name) => marked.has(name));
  const isGuarded = hasRules || node["x-bulk"] || node["x-pagination"];
  // A guard reads one shape of body, and another would be a way round it.
  const offers = offersOf(contract, route).slice(0, isGuarded ? 1 : undefined);
  const { inputs, body, bodies } = withOtherBodies(contract, offers, (offer) => {
    const layout = inputsOf(contract, {
      method: route.method,
      path: route.path,
      parameters: route.parameters.filter(({ in: place, name }) => !isCredential(credentials, place, name)),
      offer,
      required: route.requestBody?.required ?? false,
      repeated,
    });
    const { root, wasSwagger } = reader.document;
    if (layout.body?.format === "multipart" && (wasSwagger || isFrom31(root))) layout.body.styledParts = true;
    return layout;
  });
  for (const input of inputs) {
    if (clientParameterFor(profile, input)) input.fromClient = true;
  }
  const { successes, alternatives } = successesOf(contract, route);
  const call = { inputs, body, successes };

  const complainer =
    (key?: string): Complain =>
    (message) => {
      reader.mistakes.push(
        reader.fault(node, `${route.method} ${route.path}: ${key ? `${key} ` : ""}${message}`, key),
      );
    };
  /** Other tools use the same keys for things of their own, which have none of our fields. */
  function extension(key: string, fields: string[]): { written: Json; complain: Complain } | undefined {
    if (node[key] === undefined) return undefined;
    const written = record(node[key]);
    if (fields.some((field) => field in written)) return { written, complain: complainer(key) };
    return reader.foreign(node, key, `must have some of ${fields.join(", ")}`);
  }
  for (const name of repeated.filter((each) => !body?.repeats?.includes(each))) {
    complainer("x-path-id")(`names ${name}, which is not a path parameter that a flat body repeats`);
  }
  const paging = node["x-pagination"] === false ? undefined : extension("x-pagination", PAGINATION_KEYS);
  const bulk = node["x-bulk"] === false ? undefined : extension("x-bulk", BULK_KEYS);
  const { root } = reader.document;
  const { pagination, evidence } = paginationOf(contract, { route, call, node, root, stated: paging });
  if (evidence) route.evidence = { ...route.evidence, pagination: evidence };
  const byWords =
    bulk || pagination || node["x-bulk"] === false ? undefined : conventionalBulk(contract, route, call);
  if (byWords) route.evidence = { ...route.evidence, bulk: byWords.evidence };
  const wait = extension("x-wait", WAIT_KEYS);
  if (paging && bulk) bulk.complain("can't stand beside x-pagination");

  const [scheme, ...others] = new Set(route.security?.flatMap((set) => ifAny(Object.keys(set)) ?? [""]));
  const hasAdvice = scheme && others.length === 0 && own(contract.securitySchemes, scheme)?.advice;
  if (hasRules && body && !hasRule(body.schema, marked)) {
    const [guarded] =
      Object.entries(route.requestBody?.content ?? {}).find(([, { schema = {} }]) =>
        hasRule(schema, marked),
      ) ?? [];
    if (guarded) complainer()(`a guard is on its body as ${guarded}, and it is sent as ${body.mediaType}`);
  }
  return defined({
    inputs,
    body,
    // Pagination sets fields in one shape of body.
    bodies: pagination ? undefined : bodies,
    successes,
    alternatives,
    credentials,
    onlyScheme: hasAdvice ? scheme : undefined,
    pagination,
    bulk: bulk ? bulkOf(contract, call, bulk) : byWords?.bulk,
    wait: wait && waitOf(contract, { successes, effect: route.effect }, wait),
    guards: hasRules ? ifAny(guardsOf(contract, call, { marked, complain: complainer() })) : undefined,
  });
}

function checkAddress({ method, path, parameters, unknown }: Route): void {
  if (/^(TRACE|TRACK|CONNECT)$/.test(method) || !isHeaderName(method)) skip(`fetch can't send a ${method}`);
  const [start = "", query = ""] = withoutFragment(path).split(/\?(.*)/s);
  if (!/^\/(?!\/)/.test(start)) skip('its path doesn\'t start with one "/"');
  if (/\/(\.|%2e){1,2}(\/|$)|\\/i.test(start)) skip('its path has a backslash, or a "." or ".." segment');
  if (/[{}]/.test(start.replace(/\{[^{}]+\}/g, ""))) skip("its path has a brace that is no placeholder's");
  if (/\/:\w|<[\w:]+>/.test(start))
    skip("its path has a router's placeholder, such as :id, that no parameter declares");
  if (/#.*\{/s.test(path)) skip('its path has a placeholder after a "#"');
  const twice = parameters.find(({ name, in: place }) => place === "query" && query.includes(`{${name}}`));
  if (twice) skip(`its query parameter ${twice.name} is a placeholder in its path too`);
  // One with no name that needn't be sent can be done without.
  const isMissed = list(unknown?.parameters)
    .map(record)
    .some(({ name, required }) => name || required);
  if (isMissed)
    skip("it has a parameter with no name, or that is not in the path, the query, a header or a cookie");
}
