// Scalar reads OpenAPI, so the model is written back as a document that holds what the reference should show.
import {
  type Content,
  type Header,
  type Maturity,
  mapValues,
  type Notes,
  type Operation,
  type Route,
  type Server,
} from "@codesec/model";
import { oneLine } from "./escape.ts";
import { introductionOf, linkTo } from "./introduction.ts";
import type { SiteOptions } from "./options.ts";
import { codeSamples, exampleBody, exampleParameter, targetOf } from "./samples.ts";
import { shownSchema } from "./shown-schema.ts";
import { sectionOf } from "./urls.ts";

type Node = Record<string, unknown>;

const COLOURS: Record<Maturity, string> = { experimental: "#b45309", beta: "#1d4ed8", stable: "#15803d" };
const METHODS = new Set(["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE", "QUERY"]);

export function referenceDocument(options: SiteOptions): Node {
  const { model } = options;
  const paths: [Route, Node][] = [
    ...model.operations.map((operation): [Route, Node] => [operation, operationNode(options, operation)]),
    ...model.skipped.map((route): [Route, Node] => [
      route,
      routeNode(options, route, `The SDK has no function for this: ${oneLine(route.reason)}`),
    ]),
  ];
  const sections = new Set(paths.map(([route]) => sectionOf(route)));
  return {
    openapi: "3.2.0",
    info: { ...model.info, description: introductionOf(options) },
    servers: model.servers.map(serverNode),
    security: model.operations.find(({ credentials }) => !credentials)?.security,
    tags: model.tags
      .filter(({ name }) => sections.has(name))
      .map(({ name, description }) => ({ name, description })),
    paths: pathItems(paths),
    webhooks: pathItems(model.webhooks.map((route) => [route, routeNode(options, route)])),
    components: {
      schemas: mapValues(model.schemas, (schema) => shownSchema(model, schema)),
      securitySchemes: mapValues(model.securitySchemes, ({ flows, ...scheme }) => ({
        ...scheme,
        flows:
          flows &&
          mapValues(flows, (flow) => ({
            ...flow,
            scopes: Object.fromEntries(flow.scopes.map((scope) => [scope, ""])),
          })),
      })),
    },
  };
}

function pathItems(routes: [Route, Node][]): Node {
  const items = new Map<string, { additionalOperations?: Node }>();
  for (const [{ method, path }, node] of routes) {
    const item = items.get(path) ?? {};
    const added = METHODS.has(method)
      ? { [method.toLowerCase()]: node }
      : { additionalOperations: { ...item.additionalOperations, [method]: node } };
    items.set(path, { ...item, ...added });
  }
  return Object.fromEntries(items);
}

/** A route with its function: badges, notes on what the SDK does, samples, and a request that is ready to send. */
function operationNode(options: SiteOptions, operation: Operation): Node {
  const { name, summary = name, maturity, maturityStated, effect, pagination, bulk } = operation;
  const retries = linkTo(options, "retries", "retries");
  const notes = [
    pagination && `\`${name}.items()\` ${linkTo(options, "pagination", "reads every page")}.`,
    bulk &&
      `\`${name}()\` ${linkTo(options, "bulk", "refuses an empty selection, and throws if only part is done")}.`,
    effect === "read"
      ? `The SDK ${retries} this read after a transient failure.`
      : `The SDK ${retries} this write only when it cannot have been applied.`,
  ];
  const level = maturityStated
    ? { name: maturity, color: COLOURS[maturity] }
    : { name: "maturity not stated" };
  const traits = [effect, ...(pagination ? ["paginated"] : [])].map((trait) => ({ name: trait }));
  return {
    ...routeNode(options, withExamples(options, operation), notes.filter(Boolean).join(" ")),
    operationId: name,
    summary,
    "x-badges": [level, ...traits].map((badge) => ({ ...badge, position: "before" })),
    "x-codeSamples": codeSamples(options, operation),
    "x-target": targetOf(options, operation),
  };
}

/** With no example, the console would send a placeholder for every field. */
function withExamples({ model }: SiteOptions, operation: Operation): Route {
  const { body, requestBody } = operation;
  const parameters = operation.parameters.map((each) => ({
    ...each,
    example: exampleParameter(model, operation, each),
  }));
  if (body?.format !== "json" || !requestBody) return { ...operation, parameters };
  const example = exampleBody(model, operation);
  // "Restore original body" makes its body from the schema, so that has the example too.
  const sent = { schema: { ...body.schema, examples: [example] }, example };
  const others = Object.entries(requestBody.content).filter(([type]) => type !== body.mediaType);
  // The console starts with the first media type.
  const content = Object.fromEntries([[body.mediaType, sent], ...others]);
  return { ...operation, parameters, requestBody: { ...requestBody, content } };
}

function routeNode(options: SiteOptions, route: Route, note?: string): Node {
  const { model } = options;
  const { method, path, summary, deprecated, security, requestBody } = route;
  const contentNode = ({ schema, example }: Content | Header): Node => ({
    schema: schema && shownSchema(model, schema),
    example,
  });
  const headerNode = (header: Header): Node => {
    const { required, style, explode, deprecated } = header;
    return {
      required,
      style,
      explode,
      deprecated,
      description: describe(options, header, "name"),
      ...contentNode(header),
    };
  };
  const hasOwnServers = route.servers[0]?.url !== model.servers[0]?.url;
  return {
    operationId: route.operationId ?? `${method}${path}`,
    summary,
    description: [describe(options, route, "x-maturity"), note].filter(Boolean).join("\n\n"),
    tags: [sectionOf(route)],
    deprecated,
    security,
    servers: hasOwnServers ? route.servers.map(serverNode) : undefined,
    parameters: route.parameters.map((each) => ({ name: each.name, in: each.in, ...headerNode(each) })),
    requestBody: requestBody && {
      description: requestBody.description,
      required: requestBody.required,
      content: mapValues(requestBody.content, contentNode),
    },
    responses: mapValues(route.replies, ({ description = "", assumptions, content, headers }) => ({
      description: assumptions?.some(({ keyword }) => keyword === "status")
        ? `${description} (Assumed.)`
        : description,
      content: mapValues(content, contentNode),
      headers: headers && mapValues(headers, headerNode),
    })),
  };
}

/** The description, with the reason if the document only assumes this keyword. */
function describe(options: SiteOptions, { description, assumptions }: Notes, keyword: string): string {
  const reason = assumptions?.find((each) => each.keyword === keyword)?.reason;
  const assumed = reason && `**${linkTo(options, "assumptions", "Assumed")}.** ${oneLine(reason)}`;
  return [description, assumed].filter(Boolean).join("\n\n");
}

function serverNode({ url, description, variables }: Server): Node {
  return { url, description, variables };
}
