import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { createApiClient } from "../src/index.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

test("a client doesn't keep the token functions of the clients that were derived from it", async () => {
  const client = createApiClient({}, { baseUrl: "https://api.test", token: "a-long-token" });
  function derive() {
    const token = () => "another-token";
    client.with({ token });
    return new WeakRef(token);
  }
  const kept = derive();
  // A `WeakRef` holds its target until the end of the job that made it.
  await new Promise(setImmediate);
  collectGarbage();
  expect(kept.deref()).toBeUndefined();
  expect(client.baseUrl).toBe("https://api.test");
});
