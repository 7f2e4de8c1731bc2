// `slow/prism.test.ts` sends the same cases to Prism, which holds them to the spec.
import * as stable from "@codesec/sdk";
import * as beta from "@codesec/sdk/beta";
import * as experimental from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { operations } from "./support/cases.ts";
import { clientFor } from "./support/clients.ts";
import { respond, serve } from "./support/server.ts";

test.each(operations)("$id sends its request and returns the response", async (operation) => {
  const { call, line, body, status, example } = operation;
  const server = await serve(respond(status, example));
  expect(await call(clientFor(server))).toEqual(example);
  expect(server.requests.map((sent) => [`${sent.method} ${sent.url}`, sent.body])).toEqual([[line, body]]);
});

test.each(operations)(
  "$id is exported from its maturity's subpath and from no lower or higher one",
  ({ id, source }) => {
    const found = Object.entries({ experimental, beta, stable }).filter(([, module]) => id in module);
    expect(found.map(([level]) => level)).toEqual([
      ...(source["x-promoted-from"] ?? []),
      source["x-maturity"],
    ]);
  },
);
