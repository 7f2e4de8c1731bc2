import { clientFrom, InputError, operationFrom } from "@codesec/runtime";
import { expect } from "vitest";
import { ok, serve } from "../../../platform/sdk/test/support/server.ts";

export * from "../../../platform/sdk/test/support/server.ts";

export const clientFor = (server, profile = {}, options = {}) =>
  clientFrom(profile, { baseUrl: server.url, token: "tok_0123456789", retryDelayMs: 0, ...options });

export const define = (parts) =>
  operationFrom({ id: "act", method: "POST", path: "/things", effect: "write", ...parts });

/** The one request that a call makes. */
export async function sent(parts, input, options) {
  const server = await serve(ok({}));
  await define(parts)(clientFor(server), input, options);
  expect(server.requests).toHaveLength(1);
  return server.requests[0];
}

/** Asserts that the call is refused with nothing sent, and gives the message. */
export async function refusal(parts, input, options) {
  const server = await serve(ok({}));
  const error = await define(parts)(clientFor(server), input, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(server.requests).toEqual([]);
  return error.message;
}

export async function collect(items, into = []) {
  for await (const item of items) into.push(item);
  return into;
}
