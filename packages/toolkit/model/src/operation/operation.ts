import { isHeaderName, withoutFragment } from "../http.ts";
import { defined, ifAny, list, own, record } from "../json.ts";
import { isFrom31 } from "../load/structure.ts";
import { paginationOf } from "../pagination/pagination.ts";
import type { Route } from "../types/contract.ts";
import type { Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";
import { withOtherBodies } from "./bodies.ts";
import { offersOf } from "./body.ts";
import { bulkOf } from "./bulk.ts";
import type { Identity } from "./commands.ts";
import { isCredential, securityOf } from "./credentials.ts";
import { complainerFor, type Entry } from "./entry.ts";
import { guardsOf, hasRule } from "./guards.ts";
import { inputsOf } from "./inputs.ts";
import { clientParameterFor } from "./profile.ts";
import { skip } from "./skip.ts";
import { successesOf } from "./successes.ts";
import { waitOf } from "./wait.ts";

/** Works out how a route is called, or throws a `Skip`. */
export function callOf(
  model: Pick<Model, "schemas" | "securitySchemes" | "profile">,
  entry: Entry,
): Omit<Operation, keyof Route | keyof Identity> {
  const { route, node, part, reader } = entry;
  const { method, path, requestBody, security } = route;
  if (part.obstacle) skip(part.obstacle);
  checkAddress(route);
  const credentials = security ? securityOf(security, model.securitySchemes) : entry.unstated;
  const parameters = route.parameters.filter(
    ({ in: place, name }) => !isCredential(credentials, place, name),
  );
  const repeated = [node["x-path-id"] ?? []].flat().map(String);
  const isRuled = ({ schema }: { schema?: Schema }): boolean =>
    schema !== undefined && hasRule(model, schema);
  const [ruledType] =
    Object.entries(requestBody?.content ?? {}).find(([, content]) => isRuled(content)) ?? [];
  const hasRules = ruledType !== undefined || parameters.some(isRuled);
  const isGuarded = hasRules || node["x-bulk"] || node["x-pagination"];
  // A guard reads one shape of body, and another would be a way round it.
  const offers = offersOf(model, route).slice(0, isGuarded ? 1 : undefined);
  const { inputs, body, bodies } = withOtherBodies(model, offers, (offer) => {
    const required = requestBody?.required ?? false;
    const layout = inputsOf(model, { method, path, parameters, offer, required, repeated });
    const { root, wasSwagger } = reader.document;
    if (layout.body?.format === "multipart" && (wasSwagger || isFrom31(root))) layout.body.styledParts = true;
    return layout;
  });
  for (const input of inputs) if (clientParameterFor(model.profile, input)) input.fromClient = true;
  const { successes, alternatives } = successesOf(model, route);
  const call = { inputs, body, successes };

  const complain = complainerFor(entry);
  for (const name of repeated.filter((each) => !body?.repeats?.includes(each)))
    complainerFor(
      entry,
      "x-path-id",
    )(`names ${name}, which is not a path parameter that a flat body repeats`);
  if (ruledType && body && !isRuled(body))
    complain(`a guard is on its body as ${ruledType}, and it is sent as ${body.mediaType}`);
  const pagination = paginationOf(model, entry, call);
  const [scheme, ...others] = new Set(security?.flatMap((set) => ifAny(Object.keys(set)) ?? [""]));
  const hasAdvice = scheme && others.length === 0 && own(model.securitySchemes, scheme)?.advice;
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
    bulk: bulkOf(model, entry, { ...call, pagination }),
    wait: waitOf(model, entry, call),
    guards: hasRules ? ifAny(guardsOf(model, call, complain)) : undefined,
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
