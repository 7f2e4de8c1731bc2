import { expect, test } from "vitest";
import { definitionOf, profileOf } from "../src/index.ts";
import { buildModel } from "../src/load/index.ts";
import { api, modelOf, only, query } from "./documents.ts";

const securitySchemes = {
  token: { type: "http", scheme: "Bearer" },
  user: { type: "http", scheme: "bearer", "x-advice": { 401: "Sign in." } },
  oauth: { type: "oauth2", flows: {} },
  key: { type: "apiKey", in: "query", name: "key" },
  digest: { type: "http", scheme: "digest" },
};
const key = { scheme: "key", type: "query", name: "key" };

function secured(security, ...own) {
  const model = modelOf(Object.fromEntries(own.map((each, n) => [`GET /${n}`, { security: each }])), {
    securitySchemes,
    security,
  });
  return {
    model,
    profile: profileOf(model),
    definitions: model.operations.map((each) => definitionOf(model, each)),
  };
}

test("bearer tokens of any name are the runtime's default, and a scheme's advice follows it", () => {
  const { profile, definitions } = secured([{ token: [] }, { oauth: ["read"] }, { digest: [] }], undefined, [
    { user: [] },
  ]);
  expect(profile).toEqual({});
  expect(definitions.map(({ security, advice }) => [security, advice])).toEqual([
    [undefined, undefined],
    [undefined, { 401: "Sign in." }],
  ]);
});

test("the profile has the usual security, and an operation any other", () => {
  const { profile, definitions } = secured([{ key: [] }], undefined, undefined, [], [{ key: [], token: [] }]);
  expect(profile).toEqual({
    security: [[key]],
    tokenOptional: true,
    schemes: { key: "query", oauth: "bearer", token: "bearer", user: "bearer" },
  });
  expect(definitions.map(({ security }) => security)).toEqual([
    undefined,
    undefined,
    [[]],
    [[key, { scheme: "token", type: "bearer" }]],
  ]);
});

test("where no operation states any security, a token is optional and goes by the first scheme", () => {
  expect(profileOf(modelOf({ "GET /": {} }, { securitySchemes: { key: securitySchemes.key } }))).toEqual({
    security: [[key], []],
    tokenOptional: true,
    schemes: { key: "query" },
  });
});

test("an operation that only takes a scheme which can't be sent is skipped", () => {
  expect(secured([{ digest: [] }], undefined).model.skipped[0].reason).toContain("digest");
});

test("a parameter that is the API key is no input", () => {
  expect(only({ parameters: [query("key")], security: [{ key: [] }] }, { securitySchemes }).inputs).toEqual(
    [],
  );
});

test.each([
  [
    [{ url: "https://{zone}.example.com/v1/", variables: { zone: { default: "eu" } } }],
    "https://eu.example.com/v1",
  ],
  [[{ url: "http://example.com" }, { url: "https://example.com" }], "https://example.com"],
  [[{ url: "/v1" }], undefined],
  [[{ url: "https://{tenant}.example.com" }], undefined],
  [
    [
      {
        url: "{host}",
        variables: { host: { default: "https://a.example", "x-assumption": { keyword: "default" } } },
      },
    ],
    undefined,
  ],
])("the servers %j give the base URL %s", (servers, baseUrl) => {
  const { model, definition } = only({}, { servers });
  expect([profileOf(model).baseUrl, definition.server]).toEqual([baseUrl, undefined]);
});

test("an operation keeps a server of its own", () => {
  const { definition } = only(
    { servers: [{ url: "https://up.example.com" }] },
    { servers: [{ url: "https://example.com" }] },
  );
  expect(definition.server).toBe("https://up.example.com");
});

test("a document can't make a client read variables that the user didn't choose", () => {
  const clientParameters = [
    { name: "a", variable: "OTHER_TOKEN" },
    { name: "b", variable: "ACME_B" },
  ];
  const document = api({}, { "x-profile": { envPrefix: "OTHER", clientParameters } });
  expect(profileOf(buildModel(document, { envPrefix: false }).model)).toEqual({
    clientParameters: [{ name: "a" }, { name: "b" }],
  });
  expect(profileOf(buildModel(document, { envPrefix: "ACME" }).model)).toEqual({
    envPrefix: "ACME",
    clientParameters: [{ name: "a" }, clientParameters[1]],
  });
});

test("an operation whose key goes in a header that HTTP can't name is skipped", () => {
  const spaced = { type: "apiKey", in: "header", name: "My Key" };
  const model = modelOf(
    { "GET /a": { security: [{ spaced: [] }] }, "GET /b": {} },
    { securitySchemes: { spaced } },
  );
  expect(model.skipped).toMatchObject([{ path: "/a", reason: expect.stringContaining("spaced (apiKey)") }]);
});

test("an operation that needs two secrets in one header is skipped, and the reason says so", () => {
  const securitySchemes = {
    login: { type: "http", scheme: "basic" },
    key: { type: "apiKey", in: "header", name: "Authorization" },
  };
  const model = modelOf({ "GET /a": { security: [{ login: [], key: [] }] } }, { securitySchemes });
  expect(model.skipped[0].reason).toContain("only one Authorization header");
});
