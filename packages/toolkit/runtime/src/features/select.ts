// Which features a definition needs. A generator imports them by these names, and `dynamic.ts` looks them up.
import type { Definition, Pagination } from "../definition.ts";
import type { Profile } from "../profile.ts";
import type * as features from "./all.ts";

const BODIES = {
  json: "jsonBody",
  form: "formBody",
  multipart: "multipartBody",
  text: "bytesBody",
  bytes: "bytesBody",
} as const;

const PAGERS = {
  cursor: "cursorPaging",
  lastItem: "lastItemPaging",
  page: "pageNumberPaging",
  offset: "offsetPaging",
  link: "linkPaging",
} as const;

export type BuilderName = "operation" | "pagedOperation" | "bulkOperation";
export type FeatureName = keyof typeof features;

export function builderOf({ pagination, bulk }: Definition): BuilderName {
  if (pagination) return "pagedOperation";
  return bulk ? "bulkOperation" : "operation";
}

function pagerOf({ style = "cursor", firstPage }: Pagination): FeatureName {
  return style === "page" && firstPage === undefined ? "unknownFirstPage" : PAGERS[style];
}

/** In the order in which they wrap one another, innermost first. */
export function featuresOf(definition: Definition): FeatureName[] {
  const { payload, query, body, parameters, server, responses = {}, guards, bulk = {} } = definition;
  const { bodies = [{ body, payload, readOnly: definition.readOnly }] } = definition;
  const asJson = bodies.filter((each) => (each.payload?.format ?? "json") === "json");
  const encodings = [query, bodies, parameters?.map(({ encoding }) => [encoding])];
  const formats = Object.values(responses).flatMap(Object.values);
  const promisesAnyJson = Object.values(definition.envelopes ?? {}).some(({ types }) =>
    types?.includes("any"),
  );
  const mayBeFile =
    formats.some((format) => !["json", "stream", "none", "redirect"].includes(format)) ||
    (promisesAnyJson && definition.effect === "read");
  const names: (FeatureName | false | undefined)[] = [
    JSON.stringify(asJson).includes('"int64"') && "exactIntegers",
    !!parameters?.length && "styledParameters",
    !!definition.slashed && "slashedPaths",
    ...new Set(bodies.map((each) => each.payload && BODIES[each.payload.format])),
    !!server && "ownServer",
    !!definition.responses && "variedResponses",
    formats.includes("stream") && "streamResponse",
    formats.includes("stream") && "events",
    mayBeFile && "download",
    definition.wait && "waiting",
    definition.held && "heldInputs",
    JSON.stringify(encodings).includes(':"pathId"') && "pathIds",
    bodies.some(({ readOnly }) => readOnly) && "readOnlyFields",
    (definition.required ?? definition.notEmpty) && "requiredInputs",
    definition.idLists && "idLists",
    !!guards?.length && (guards.some((guard) => guard.switch) ? "guards" : "patternGuards"),
    bulk.limit && "bulkLimit",
    !!(bulk.selectors ?? bulk.changes) && "bulkSelectors",
    !!bulk.maySelect?.length && "bulkByConvention",
    /[:[]"up\d+"/.test(JSON.stringify(encodings)) && "recursiveFilters",
    !!definition.bodies && "bodyChoice",
    definition.pagination && pagerOf(definition.pagination),
  ];
  return names.filter((name) => typeof name === "string");
}

export type ClientFeatureName = "securitySchemes" | "oauthFlows";

export function clientFeaturesOf({ security, tokenUrls }: Profile): ClientFeatureName[] {
  const names: (ClientFeatureName | false | undefined)[] = [
    security && "securitySchemes",
    tokenUrls && "oauthFlows",
  ];
  return names.filter((name) => typeof name === "string");
}
