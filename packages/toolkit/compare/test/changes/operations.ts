import { api, array, giving, integer, json, object, ref, string, taking } from "../documents.ts";
import { A, B, none, U } from "./verdicts.ts";

const query = (rest) => api({ parameters: [{ name: "q", in: "query", schema: string, ...rest }] });
const inPath = (name, schema) =>
  api({ parameters: [{ name, in: "path", required: true, schema }] }, { path: `/things/{${name}}` });
const bearer = { type: "http", scheme: "bearer" };
const tokens = { api: bearer, jwt: { ...bearer, bearerFormat: "JWT" } };
const secured = (securitySchemes, security = Object.keys(securitySchemes).map((name) => ({ [name]: [] }))) =>
  api({}, { security, components: { securitySchemes } });
const responding = (...statuses) =>
  api({ responses: Object.fromEntries(statuses.map((status) => [status, json(string)])) });
const media = (...types) => ({
  content: Object.fromEntries(types.map((type) => [type, { schema: string }])),
});
const served = (url, path, variables) => api({}, { servers: [{ url, variables }], path });
const region = (r) => served("https://{r}.example.com", "/things", { r });
const encoded = (a) => ({ ...string, contentMediaType: "application/json", contentSchema: object({ a }) });
const fields = (type, a, encoding) =>
  api({
    requestBody: { content: { [type]: { schema: object({ a }), encoding: encoding && { a: encoding } } } },
  });
const level = (maturity) => api({ "x-maturity": maturity });
const q = { name: "q", in: "query", schema: string };

const group = (properties, rest) =>
  api({ parameters: [{ name: "paging", in: "query", schema: object(properties), ...rest }] });
const apart = (properties) =>
  api({ parameters: Object.entries(properties).map(([name, schema]) => ({ name, in: "query", schema })) });
const answering = (responses) => api({ responses });
const headed = (headers) => answering({ 200: { headers } });
const hook = (operation) =>
  api({}, { webhooks: { made: { post: { responses: { 200: {} }, ...operation } } } });
const callback = (operation, name = "done") =>
  api({
    callbacks: { [name]: { "{$request.body#/url}": { post: { responses: { 200: {} }, ...operation } } } },
  });
const sending = (schema) => ({ requestBody: json(schema) });
const form = (type, encoding) =>
  api({
    requestBody: { content: { [type]: { schema: object({ a: array(string) }), encoding: { a: encoding } } } },
  });
const oauth = (tokenUrl) =>
  secured({ a: { type: "oauth2", flows: { clientCredentials: { tokenUrl, scopes: {} } } } });
const boats = (mapping, masts, propertyName = "kind") =>
  giving(ref("Boat"), {
    schemas: {
      Boat: object({ kind: string, sort: string }, { discriminator: { propertyName, mapping } }),
      Sail: { allOf: [ref("Boat"), object({ masts })] },
    },
  });
const [sail, yacht] = [{ sail: ref("Sail").$ref }, { yacht: ref("Sail").$ref }];
const legacy = (not) => taking({ not }, { openapi: "3.0.3" });
const swaps = (lost, gained) => [B(lost), A(gained)];

// Each row: the change, the documents before and after, its verdict, and the verdict of undoing it.
// biome-ignore format: a table
export const operations = [
  ["an operation is removed", api(), api({}, { paths: {} }), B("operation-removed"), A("operation-added")],
  ["a success status is removed", responding(200, 202), responding(200), B("status-removed"), A("status-added")],
  ["a success status is replaced", responding(200), responding(201), [B("status-removed"), A("status-added")], [B("status-removed"), A("status-added")]],
  ["a status becomes a range", responding(200), responding("2XX"), none, none],
  ["a status becomes the default", responding(200), responding("default"), B("status-removed"), none],
  ["the only success goes and the default stays", responding(200, "default"), responding("default"), B("status-removed"), none],
  ["an error status is removed", responding(200, 404), responding(200), none, none],
  ["an error body loses a field", api({ responses: { 404: json(object({ code: string })) } }), api({ responses: { 404: json(object({})) } }), B("field-removed"), A("field-added")],
  ["a response's JSON is removed", api({ responses: { 200: media("application/json", "text/csv") } }), api({ responses: { 200: media("text/csv") } }), B("media-type-removed"), A("media-type-added")],
  ["a request's JSON is removed", api({ requestBody: media("application/json", "text/csv") }), api({ requestBody: media("text/csv") }), B("media-type-removed"), A("media-type-added")],
  ["a media type gains a charset", api({ requestBody: media("application/json") }), api({ requestBody: media("Application/JSON; charset=utf-8") }), none, none],
  ["a media type becomes a wildcard", api({ responses: { 200: media("application/json") } }), api({ responses: { 200: media("*/*") } }), none, none],
  ["authentication is newly required", api(), secured({ a: bearer }), B("authentication-required"), A("authentication-optional")],
  ["anonymous calls end", secured({ a: bearer }, [{ a: [] }, {}]), secured({ a: bearer }), B("authentication-required"), A("authentication-optional")],
  ["an operation stops opting out of authentication", { ...secured({ a: bearer }), paths: api({ security: [] }).paths }, secured({ a: bearer }), B("authentication-required"), A("authentication-optional")],
  ["a security scheme is renamed", secured({ a: bearer }), secured({ b: bearer }), none, none],
  ["one of two like schemes is dropped", secured({ a: bearer, b: bearer }), secured({ b: bearer }), U(), none],
  ["an API token is no longer taken beside a JWT", secured(tokens), secured(tokens, [{ jwt: [] }]), B("authentication-changed"), none],
  ["a JWT is needed in place of an API token", secured(tokens, [{ api: [] }]), secured(tokens, [{ jwt: [] }]), B("authentication-changed"), B("authentication-changed")],
  ["two like schemes are renamed", secured(tokens), secured({ a: tokens.api, b: tokens.jwt }), none, none],
  ["two like schemes are renamed, and one is no longer taken", secured(tokens), secured({ a: tokens.api, b: tokens.jwt }, [{ b: [] }]), U(), none],
  ["a token moves to the query", secured({ a: bearer }), secured({ a: { type: "apiKey", in: "query", name: "authorization" } }), B("authentication-changed"), B("authentication-changed")],
  ["tokens start to come from an issuer", secured({ a: bearer }), oauth("https://a.example.com"), U(), U()],
  ["another credential is needed", secured({ a: bearer }), secured({ a: { type: "apiKey", in: "header", name: "X-Key" } }), B("authentication-changed"), B("authentication-changed")],
  ["a scope is needed", secured({ a: bearer }), secured({ a: bearer }, [{ a: ["admin"] }]), B("authentication-changed"), none],
  ["a parameter is removed", query(), api(), B("parameter-removed"), A("parameter-added")],
  ["a parameter is newly required", query(), query({ required: true }), B("became-required"), A("became-optional")],
  ["a parameter is added as required", api(), query({ required: true }), B("required-parameter-added"), B("parameter-removed")],
  ["a query parameter changes type", query(), query({ schema: integer }), B("type-changed"), A("type-widened")],
  ["a list parameter changes style", query({ schema: array(string) }), query({ schema: array(string), explode: false }), B("style-changed"), B("style-changed")],
  ["a default style is spelt out", query({ schema: array(string) }), query({ schema: array(string), style: "form", explode: true }), none, none],
  ["a header changes case", query({ in: "header" }), query({ in: "header", name: "Q" }), none, none],
  ["a parameter moves to the path item", query(), api({}, { item: { parameters: [q] } }), none, none],
  ["a path item's parameter is overridden", query(), api({ parameters: [q] }, { item: { parameters: [{ ...q, required: true }] } }), none, none],
  ["a path parameter is renamed", inPath("id", string), inPath("thingId", string), none, none],
  ["a path parameter becomes an integer", inPath("id", string), inPath("key", { ...integer, format: "int64" }), none, none],
  ["a path parameter gains an enum", inPath("id", string), inPath("id", { enum: ["a"] }), B("enum-imposed"), A("enum-lifted")],
  ["a request body is removed", taking(string), api(), B("body-removed"), A("body-added")],
  ["a request body is newly required", taking(string), api({ requestBody: { ...json(string), required: true } }), B("became-required"), A("became-optional")],
  ["a request body is added as required", api(), api({ requestBody: { ...json(string), required: true } }), B("required-body-added"), B("body-removed")],
  ["maturity is lowered to beta", level("stable"), level("beta"), B("maturity-lowered"), A("maturity-raised")],
  ["maturity is lowered to experimental", level("beta"), level("experimental"), B("maturity-lowered"), A("maturity-raised")],
  ["maturity is not stated", level("stable"), api(), none, none],
  ["descriptions and extensions change", api(), api({ description: "New", tags: ["a"], deprecated: true, "x-team": "a" }), none, none],
  ["a path's start moves into the server", served("https://a.example.com", "/api/things"), served("https://A.example.com:443/api/", "/things"), none, none],
  ["a server's path is a variable", api({}, { path: "/v1/things" }), served("https://example.com/{v}", "/things", { v: { default: "v1" } }), none, U()],
  ["a server is first named", api(), served("https://example.com", "/things"), none, U()],
  ["an operation gains a server of its own", api(), api({ servers: [{ url: "https://uploads.example.com" }] }), U(), U()],
  ["a server's variable is limited to its default", region({ default: "eu" }), region({ default: "eu", enum: ["eu"] }), U(), none],
  ["a server's variable has another default", region({ default: "eu", enum: ["eu", "us"] }), region({ default: "us", enum: ["eu", "us"] }), U(), U()],
  ["a relative server starts from the host", served("v1", "/things"), served("/v1", "/things"), U(), U()],
  ["a relative server starts a folder higher", served("./v1", "/things"), served("../v1", "/things"), B("operation-moved"), B("operation-moved")],
  ["two path parameters change places", api({}, { path: "/{owner}/{repo}" }), api({}, { path: "/{repo}/{owner}" }), [U(), U()], [U(), U()]],
  ["a path parameter takes over another's name", api({}, { path: "/{id}/{partId}" }), api({}, { path: "/{thingId}/{id}" }), none, none],
  ["a path id may be an integer, or only a short string", inPath("id", string), inPath("id", { anyOf: [integer, { ...string, maxLength: 20 }] }), [B("constraint-tightened"), A("branch-added")], A("constraint-loosened")],
  ["a success with no body is added", responding(200), answering({ 200: json(string), 204: {} }), U(), B("status-removed")],
  ["a success with another body is added", responding(200), answering({ 200: json(string), 202: json(integer) }), U(), B("status-removed")],
  ["a request's range of media types narrows", api({ requestBody: media("image/*") }), api({ requestBody: media("image/png") }), B("media-type-removed"), none],
  ["a request's range of media types is replaced", api({ requestBody: media("image/*") }), api({ requestBody: media("text/csv") }), swaps("media-type-removed", "media-type-added"), swaps("media-type-removed", "media-type-added")],
  ["a request of any media type must be CSV", api({ requestBody: media("*/*") }), api({ requestBody: media("text/csv") }), U(), none],
  ["a response's media type becomes a range", answering({ 200: media("image/png") }), answering({ 200: media("image/*") }), U(), none],
  ["a webhook's answer gains a body", hook(), hook({ responses: { 200: json(string) } }), U(), B("media-type-removed")],
  ["a response is split, with a branch of no old field", giving(object({ a: string, b: string })), giving({ anyOf: [object({ a: string }), object({ b: string }), object({ error: string })] }), U(), [A("branch-removed"), A("branch-removed"), A("field-added")]],
  ["JSON in a query is retyped", query({ schema: encoded(integer) }), query({ schema: encoded(string) }), B("type-changed"), B("type-changed")],
  ["JSON in a form is retyped", fields("application/x-www-form-urlencoded", object({ b: integer }), { contentType: "application/json" }), fields("application/x-www-form-urlencoded", object({ b: string }), { contentType: "application/json" }), B("type-changed"), B("type-changed")],
  ["an object in a multipart form is retyped", fields("multipart/form-data", object({ b: integer })), fields("multipart/form-data", object({ b: string })), B("type-changed"), B("type-changed")],
  ["an integer in a multipart form becomes a string", fields("multipart/form-data", integer), fields("multipart/form-data", string), A("type-widened"), B("type-changed")],
  ["a regrouped parameter becomes readOnly", apart({ page: integer }), group({ page: { ...integer, readOnly: true } }), B("parameter-removed"), A("parameter-added")],
  ["a server with a path is first named", api(), served("/v1", "/things"), U(), U()],
  ["a server's path changes", served("/v1", "/things"), served("/v2", "/things"), B("operation-moved"), B("operation-moved")],
  ["a relative server's path changes", served("v1", "/things"), served("v2", "/things"), B("operation-moved"), B("operation-moved")],
  ["a longer relative server's path changes", served("api/v1", "/things"), served("api/v2", "/things"), B("operation-moved"), B("operation-moved")],
  ["a server's host changes", served("https://a.example.com", "/things"), served("https://b.example.com", "/things"), swaps("server-removed", "server-added"), swaps("server-removed", "server-added")],
  ["a server's variable loses a value", served("https://{r}.example.com", "/things", { r: { default: "eu", enum: ["eu", "us"] } }), served("https://{r}.example.com", "/things", { r: { default: "eu", enum: ["eu"] } }), B("server-removed"), A("server-added")],
  ["a relative server gains a host", served("/v1", "/things"), served("https://example.com/v1", "/things"), U(), U()],
  ["a path id becomes a uuid", inPath("id", integer), inPath("id", { ...string, format: "uuid" }), B("type-changed"), B("type-changed")],
  ["a path id becomes a word from a list", inPath("id", integer), inPath("id", { ...string, enum: ["a"] }), B("type-changed"), B("type-changed")],
  ["a path id becomes a number from a list", inPath("id", string), inPath("id", { ...integer, enum: [1] }), B("type-changed"), A("type-widened")],
  ["a path id becomes digits", inPath("id", integer), inPath("id", { ...string, pattern: "^[0-9]+$" }), none, none],
  ["a path id becomes letters", inPath("id", integer), inPath("id", { ...string, pattern: "^[a-z]+$" }), B("type-changed"), B("type-changed")],
  ["a path id becomes a slug", inPath("id", integer), inPath("id", { ...string, pattern: "^[a-z0-9]+$" }), U(), B("type-changed")],
  ["a path parameter becomes a matrix", inPath("id", string), api({ parameters: [{ name: "id", in: "path", schema: string, style: "matrix" }] }, { path: "/things/{id}" }), B("style-changed"), B("style-changed")],
  ["a parameter becomes JSON", query(), query({ schema: undefined, ...json(string) }), B("style-changed"), B("style-changed")],
  ["a header's list is exploded, which changes nothing", query({ in: "header", schema: array(string) }), query({ in: "header", schema: array(string), explode: true }), none, none],
  ["a parameter loses allowReserved", query({ allowReserved: true }), query(), B("constraint-tightened"), A("constraint-loosened")],
  ["a parameter loses allowEmptyValue", query({ allowEmptyValue: true }), query(), B("constraint-tightened"), A("constraint-loosened")],
  ["a parameter becomes a list", query(), query({ schema: array(string) }), A("type-widened"), B("type-changed")],
  ["a parameter's numbers gain quotes", query({ schema: { enum: [1, 2] } }), query({ schema: { enum: ["1", "2"] } }), A("type-widened"), A("type-widened")],
  ["parameters are regrouped as an exploded object", apart({ page: integer, size: integer }), group({ page: integer, size: integer }), none, none],
  ["parameters are regrouped as a deepObject", apart({ "paging[page]": integer }), group({ page: integer }, { style: "deepObject" }), none, none],
  ["a regrouping loses a parameter", apart({ page: integer, size: integer }), group({ page: integer }), B("parameter-removed"), A("parameter-added")],
  ["a regrouping retypes a parameter", apart({ page: string }), group({ page: integer }), B("type-changed"), A("type-widened")],
  ["an exploded object is renamed", group({ page: integer }), group({ page: integer }, { name: "pages" }), none, none],
  ["a form's list is no longer exploded", form("application/x-www-form-urlencoded", {}), form("application/x-www-form-urlencoded", { explode: false }), B("style-changed"), B("style-changed")],
  ["a part takes fewer types", form("multipart/form-data", { contentType: "image/*" }), form("multipart/form-data", { contentType: "image/png" }), B("style-changed"), A("media-type-added")],
  ["a part needs a header", form("multipart/form-data", {}), form("multipart/form-data", { headers: { a: { required: true, schema: string } } }), B("required-header-added"), B("header-removed")],
  ["a different 200 is added beside 2XX", answering({ "2XX": json(string) }), answering({ "2XX": json(string), 200: json(integer) }), B("type-changed"), B("type-changed")],
  ["a different 404 is added beside 4XX", answering({ "4XX": json(string) }), answering({ "4XX": json(string), 404: json(integer) }), B("type-changed"), B("type-changed")],
  ["a redirect is added", responding(200), responding(200, 301), U(), U()],
  ["a media type gains a version", api({ requestBody: media("application/json") }), api({ requestBody: media("application/json; version=2") }), U(), U()],
  ["a response header is removed", headed({ Location: { schema: string } }), headed({}), B("header-removed"), A("header-added")],
  ["a response header is retyped", headed({ Count: { schema: integer } }), headed({ count: { schema: string } }), B("type-changed"), A("type-narrowed")],
  ["a response header may be left out", headed({ a: { required: true, schema: string } }), headed({ a: { schema: string } }), B("became-optional"), A("became-required")],
  ["a webhook is removed", hook(), api(), B("operation-removed"), A("operation-added")],
  ["a webhook's payload gains a value", hook(sending({ enum: ["a"] })), hook(sending({ enum: ["a", "b"] })), B("enum-value-added"), A("enum-value-removed")],
  ["a webhook's payload gains a required field", hook(sending(object({}))), hook(sending(object({ a: string }, { required: ["a"] }))), A("field-added"), B("field-removed")],
  ["a webhook's answer gains a required field", hook({ responses: { 200: json(object({})) } }), hook({ responses: { 200: json(object({ a: string }, { required: ["a"] })) } }), B("required-field-added"), B("field-removed")],
  ["a webhook loses a header", hook({ parameters: [{ ...q, in: "header", required: true }] }), hook(), B("parameter-removed"), A("parameter-added")],
  ["a callback is removed", callback(), api(), B("callback-removed"), A("callback-added")],
  ["a callback is renamed", callback(), callback({}, "finished"), none, none],
  ["a callback's payload may be null", callback(sending(string)), callback(sending({ type: ["string", "null"] })), B("became-nullable"), A("became-non-nullable")],
  ["a subtype that only a discriminator reaches changes", boats(sail, integer), boats(sail, string), B("type-changed"), B("type-changed")],
  ["a subtype that no mapping names changes", boats({}, integer), boats({}, string), B("type-changed"), B("type-changed")],
  ["a discriminator's value is renamed", boats(sail, integer), boats(yacht, integer), swaps("subtype-added", "subtype-removed"), swaps("subtype-added", "subtype-removed")],
  ["a discriminator's field changes", boats(sail, integer), boats(sail, integer, "sort"), B("discriminator-changed"), B("discriminator-changed")],
  ["tokens come from elsewhere", oauth("https://a.example.com"), oauth("https://b.example.com"), B("authentication-changed"), B("authentication-changed")],
  ["a rule in 3.0's spelling changes", legacy({ ...string, nullable: true }), legacy({ ...integer, minimum: 0, exclusiveMinimum: true }), B("constraint-tightened"), B("constraint-tightened")],
  ["a link changes", answering({ 200: { links: { next: { operationId: "a" } } } }), answering({ 200: { links: { next: { operationId: "b" } } } }), U(), U()],
  ["the schemas' dialect changes", api(), api({}, { jsonSchemaDialect: "https://example.com/dialect" }), U(), U()],
];
