import { once } from "node:events";
import { createServer } from "node:http";
import { nodeTransport } from "@codesec/runtime/node";
import { describe, test } from "vitest";
import { clientFor, define, ok } from "../support.ts";

const MIB = 2 ** 20;
const upload = define({ payload: { format: "bytes", mediaType: "application/zip", whole: "file" } });

/** Reads 16 MiB a second at most, and nothing past `stallsAt`. */
function slowReader(stallsAt) {
  return createServer((request, response) => {
    let size = 0;
    request.on("data", ({ length }) => {
      const endsMegabyte = (size % MIB) + length >= MIB;
      size += length;
      if (endsMegabyte) request.pause();
      if (endsMegabyte && size < stallsAt) setTimeout(() => request.resume(), 62);
    });
    request.on("end", () => ok({ size })(response));
  });
}

describe.concurrent.each([
  ["fetch", () => undefined],
  ["nodeTransport", nodeTransport],
])("over %s", (_, transport) => {
  test.for([
    ["goes on past timeoutMs while it moves", Infinity, { size: 64 * MIB }],
    ["times out once it stalls", 8 * MIB, { name: "TimeoutError", mayHaveApplied: true }],
  ])("an upload %s", async ([, stallsAt, expected], { expect, onTestFinished }) => {
    const server = slowReader(stallsAt);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}`;
    const client = clientFor({ url }, {}, { transport: transport(), timeoutMs: 3000 });
    const outcome = await upload(client, { body: new Uint8Array(64 * MIB) }).catch((error) => error);
    expect(outcome).toMatchObject(expected);
  });
});
