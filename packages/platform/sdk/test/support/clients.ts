import { createClient } from "@codesec/sdk";
import { nodeTransport } from "@codesec/sdk/node";
import { describe } from "vitest";

export const TOKEN = "tok_4f9a/Zq+81xk=";
export const DEPLOYMENT = { deploymentId: 1, deploymentSlug: "acme" };

export const clientFor = (server, options) =>
  createClient({ baseUrl: server.url, token: TOKEN, ...DEPLOYMENT, ...options });

const isFullRun = import.meta.env.MODE === "slow";
const TRANSPORTS = { nodeTransport, fetch: () => undefined };

function onTransports(names, declare) {
  for (const name of names) {
    describe(`over ${name}`, () =>
      declare((server, options) => clientFor(server, { transport: TRANSPORTS[name](), ...options })));
  }
}

/** Declares the same tests once for each transport. */
export const onBothTransports = (declare) => onTransports(["fetch", "nodeTransport"], declare);

/** For tests of what lies above the transport. The quick run takes the cheaper one, and `slow/` both. */
export const onAnyTransport = (declare) =>
  isFullRun ? onBothTransports(declare) : onTransports(["nodeTransport"], declare);

/** For a test that is the same for each of many cases. The quick run takes every fourth, and `slow/` all. */
export const sampleOf = (cases) => cases.filter((_, index) => isFullRun || index % 4 === 0);

export function rejection(promise) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a rejection, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
}

export async function collect(items, into = []) {
  for await (const item of items) into.push(item);
  return into;
}
