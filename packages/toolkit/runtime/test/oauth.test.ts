import { inspect } from "node:util";
import { clientFrom, InputError } from "@codesec/runtime";
import { expect, test, vi } from "vitest";
import { define, ok, respond, serve } from "./support.ts";

const act = define({});
const CLIENT = { clientId: "my app", clientSecret: "s3cret:s3cret" };
const tokenUrls = { OAuth: { clientCredentials: "token", password: "/token" } };
const PROFILE = { schemes: { OAuth: "bearer" }, tokenUrls };

/** An API that issues its own tokens, and takes only the latest. */
async function signedIn(login, { profile = PROFILE, issue, ...options } = {}) {
  const state = { issued: 0, valid: undefined };
  const server = await serve((response, request) => {
    if (request.url !== "/token") {
      return respond(request.headers.authorization === `Bearer ${state.valid}` ? 200 : 401)(response);
    }
    if (issue?.(response, request)) return;
    state.valid = `access-token-${++state.issued}`;
    ok({ access_token: state.valid, token_type: "bearer", expires_in: 3600 })(response);
  });
  const client = clientFrom(profile, { baseUrl: server.url, credentials: { OAuth: login }, ...options });
  const grants = () => server.requests.filter(({ url }) => url === "/token");
  return { client, state, server, grants };
}
const many = (client, count = 100) => Promise.all(Array.from({ length: count }, () => act(client)));

test.each([PROFILE, { ...PROFILE, security: [[{ scheme: "OAuth", type: "bearer" }]] }])(
  "one token request serves many calls, and the client's relatives",
  async (profile) => {
    const { client, grants } = await signedIn(
      { ...CLIENT, scopes: ["a", "b"] },
      { profile, headers: { "x-api": "1" } },
    );
    await Promise.all([many(client), act(client.with({ timeoutMs: 9999 }))]);
    expect(grants()).toMatchObject([
      {
        text: "grant_type=client_credentials&scope=a+b",
        headers: { authorization: `Basic ${btoa("my%20app:s3cret%3As3cret")}` },
      },
    ]);
    expect(grants()[0].headers).not.toHaveProperty("x-api");
  },
);

test("a user's name and password go in the form", async () => {
  const { client, grants } = await signedIn({ username: "zoë", password: "p&w" });
  await act(client);
  expect(grants()[0].text).toBe("grant_type=password&username=zo%C3%AB&password=p%26w");
});

test("a server that reads the client's secret only from the form gets it there", async () => {
  const issue = (response, { text }) => !text.includes("client_secret=") && respond(401)(response);
  await act((await signedIn(CLIENT, { issue })).client);
  await expect(act((await signedIn({ username: "a", password: "b" }, { issue })).client)).rejects.toThrow(
    "401",
  );
});

test("a token is renewed before it expires", async () => {
  const { client, server } = await signedIn(CLIENT);
  await act(client);
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_590_000);
  await act(client);
  expect(server.requests.map(({ url }) => url)).toEqual(["/token", "/things", "/token", "/things"]);
});

test("after a 401, many writes share one renewal, and a second 401 is the answer", async () => {
  const { client, state, grants } = await signedIn(CLIENT);
  await act(client);
  state.valid = "revoked";
  await many(client, 20);
  expect(grants()).toHaveLength(2);
  const issue = (response) => ok({ access_token: "never-valid" })(response);
  await expect(act((await signedIn(CLIENT, { issue })).client)).rejects.toMatchObject({
    status: 401,
    attempts: 2,
  });
});

test("a refusal says why, holds no secret, and is not remembered", async () => {
  let refuses = true;
  const issue = (response, { text, headers }) =>
    refuses &&
    respond(400, { error: "invalid_client", error_description: `${text} ${headers.authorization}` })(
      response,
    );
  const events = [];
  const hooks = { onResponse: (event) => events.push({ ...event }) };
  const { client } = await signedIn(
    { ...CLIENT, username: "me", password: "hunter2 hunter2" },
    { issue, hooks },
  );
  const error = await act(client).catch((thrown) => thrown);
  expect(error.message).toContain("invalid_client");
  refuses = false;
  await act(client);
  expect(inspect([error, events, client], { depth: null })).not.toMatch(/s3cret|hunter2|access-token/);
});

test.each([
  { OAuth: { clientId: "a" } },
  { OAuth: { clientId: "a", clientSecret: undefined } },
  { OAuth: { ...CLIENT, scope: "a" } },
  { OAuth: { ...CLIENT, tokenUrl: "http://login.example/token" } },
  { Oauth: CLIENT },
])("the credentials %j are refused", (credentials) => {
  expect(() => clientFrom(PROFILE, { baseUrl: "https://api.test", credentials })).toThrow(InputError);
});
