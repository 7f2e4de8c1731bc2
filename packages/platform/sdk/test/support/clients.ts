import { createClient } from "@codesec/sdk";
import { nodeTransport } from "@codesec/sdk/node";
import { describe } from "vitest";

export const TOKEN = "tok_4f9a/Zq+81xk=";
export const DEPLOYMENT = { deploymentId: 1, deploymentSlug: "acme" };

export const clientFor = (server, options) =>
  createClient({ baseUrl: server.url, token: TOKEN, ...DEPLOYMENT, ...options });

/** Declares the same tests once for each transport. */
export function onBothTransports(declare) {
  for (const [name, transport] of [
    ["fetch", () => undefined],
    ["nodeTransport", nodeTransport],
  ]) {
    describe(`over ${name}`, () =>
      declare((server, options) => clientFor(server, { transport: transport(), ...options })));
  }
}

export function rejection(promise) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a rejection, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
}

export async function collect(walk, into = []) {
  for await (const item of walk) into.push(item);
  return into;
}
