import { expect, test } from "vitest";
import { eventSchemaOf, profileOf } from "../src/index.ts";
import { integer, list, object, only, response, string } from "./documents.ts";

const tick = object({ n: integer });
const SSE = "text/event-stream";
const asJson = { type: "string", contentMediaType: "application/json", contentSchema: tick };

test.each([
  ["a schema of the data", SSE, { schema: tick }, tick, "json"],
  ["a list for the whole stream", SSE, { schema: list(tick) }, tick, "json"],
  [
    "an itemSchema of the whole event",
    SSE,
    { itemSchema: object({ data: asJson, event: string }) },
    tick,
    "json",
  ],
  ["text", SSE, { schema: string }, string, "text"],
  ["no schema", SSE, {}, {}, undefined],
  ["an itemSchema of a line", "application/jsonl", { itemSchema: tick }, tick, undefined],
])("the data of events is found from %s", (_, mediaType, described, schema, eventData) => {
  const responses = { 200: { content: { [mediaType]: described } } };
  const { model, definition, ...operation } = only({ responses });
  expect(eventSchemaOf(model, operation)).toEqual(schema);
  expect(definition.eventData).toBe(eventData);
});

const task = response(object({ state: { ...string, enum: ["running", "done", "failed"] }, why: string }));
const wait = { status: "state", done: ["done"], failed: ["failed"], message: "why" };
const waitOf = (written, route = "GET /task") =>
  only({ ...task, "x-wait": written }, { route }).definition.wait;

test("x-wait reaches the definition, but only on a read", () => {
  expect(waitOf(wait)).toEqual(wait);
  expect(() => waitOf(wait, "POST /task")).toThrow("needs a read");
});

test.each([
  [{ status: "stat" }, "needs status to name a field"],
  [{ done: [] }, "needs a list of values in done"],
  [{ failed: ["FAILED"] }, "which state can't have"],
  [{ fail: [] }, "unknown key fail"],
])("x-wait with %j is refused", (change, message) => {
  expect(() => waitOf({ ...wait, ...change })).toThrow(message);
});

test("the profile has the token URLs of the flows that need no browser", () => {
  const flows = {
    clientCredentials: { tokenUrl: "/token", scopes: {} },
    authorizationCode: { authorizationUrl: "/login", tokenUrl: "/other", scopes: {} },
  };
  const { model } = only(
    { security: [{ OAuth: [] }] },
    { securitySchemes: { OAuth: { type: "oauth2", flows } } },
  );
  expect(profileOf(model)).toEqual({
    schemes: { OAuth: "bearer" },
    tokenUrls: { OAuth: { clientCredentials: "/token" } },
  });
});

test("a client parameter holds a header, whatever its case", () => {
  const parameters = [{ name: "studio-id", in: "header", required: true, schema: string }];
  const { definition } = only({ parameters }, { "x-profile": { clientParameters: [{ name: "Studio-Id" }] } });
  expect(definition.held).toEqual([{ option: "Studio-Id", input: "studio-id", required: true }]);
});

const keyIn = (place, name, description) => ({ type: "apiKey", in: place, name, description });
function securityWith(securitySchemes) {
  const security = Object.keys(securitySchemes).map((name) => ({ [name]: [] }));
  return only({ security }, { securitySchemes }).model.profile.security.flat();
}

test.each([
  ['API tokens must be prepended with "token" followed by a space.', "token"],
  ['Token-based authentication with required prefix "Token"', "Token"],
  ['JWT in the header. Example: "Authorization: Bearer {token}"', "Bearer"],
  ["Send `Bearer <key>` for a user, or `ApiKey <key>` for a service.", undefined],
  ["Your bearer token.", undefined],
])("the description %j gives a key the prefix %s", (description, prefix) => {
  expect(securityWith({ Key: keyIn("header", "Authorization", description) })[0].prefix).toBe(prefix);
  expect(securityWith({ Key: keyIn("header", "X-Key", description) })[0].prefix).toBeUndefined();
});

test("a deprecated scheme comes after the one that its description names, and others keep their order", () => {
  const security = securityWith({
    Old: keyIn("query", "token", "This is deprecated. Please use Current instead."),
    Sudo: keyIn("header", "Sudo"),
    Current: keyIn("header", "Authorization"),
  });
  expect(security.map(({ scheme }) => scheme)).toEqual(["Current", "Old", "Sudo"]);
});
