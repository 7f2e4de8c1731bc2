// What the types in fixtures/narrowing-usage.ts promise also holds at run time.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { generate, writeFiles } from "../src/index.ts";
import { scratchFolder } from "./project.ts";

/** The fixture's SDK, with a client of a server that gives `answer(request)` as `[status, media type, body]`. */
async function connected(answer = (_) => [200, "application/json", '{"vehicle":{},"kind":"petrol"}']) {
  const out = scratchFolder();
  writeFiles(out, (await generate([join(import.meta.dirname, "fixtures/narrowing.yaml")], { out })).output);
  const sdk = await import(join(out, "index.ts"));
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(await text(request));
    const [status, type, body] = answer(request);
    response.writeHead(status, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { sdk, bodies, client: sdk.createClient({ baseUrl: `http://127.0.0.1:${server.address().port}` }) };
}

test("subtypes, tuples, maps and conditional fields are sent as they are given", async () => {
  const { sdk, client, bodies } = await connected();
  const camper = { body: "camper", load: 1, beds: 2 };
  const garage = {
    vehicle: camper,
    at: [1, "a"],
    row: ["a", 1, 2],
    size: [1, null],
    hours: { mon: 8 },
    prices: { base: 1, wash: 2 },
    payment: { by: "card", number: "4" },
  };
  const fuel = { kind: "diesel", litres: 1 };
  await sdk.saveGarage(client, garage);
  await sdk.addFuel(client, fuel);
  await sdk.addVehicle(client, camper);
  expect(bodies.map((body) => JSON.parse(body))).toEqual([garage, fuel, camper]);
});

test("a call gets the media type that its accept header asks for", async () => {
  const { sdk, client } = await connected(({ headers }) => {
    const [type] = headers.accept.split(",");
    return [200, type, type === "application/json" ? "[1]" : "1"];
  });
  const asking = (accept) => sdk.getReport(client, {}, { headers: { accept } });
  expect(await sdk.getReport(client)).toEqual([1]);
  expect(await asking("application/vnd.garage.total+json")).toBe(1);
  expect(await asking("text/csv")).toBe("1");
  expect(await asking("application/xml")).toBe("1");
  expect([...(await asking("application/pdf"))]).toEqual([0x31]);
});

test("isError is true only for the operation that failed, and for its status", async () => {
  const { sdk, client } = await connected(() => [409, "application/problem+json", '{"revision":3}']);
  const error = await sdk.saveGarage(client, { vehicle: { body: "van", load: 1 } }).catch((thrown) => thrown);
  expect(sdk.saveGarage.isError(error, 409)).toBe(true);
  expect(error.body).toEqual({ revision: 3 });
  expect(sdk.saveGarage.isError(error, 404)).toBe(false);
  expect(sdk.addFuel.isError(error, 409)).toBe(false);
  for (const other of [undefined, { status: 409 }]) expect(sdk.saveGarage.isError(other, 409)).toBe(false);
});

test("knownValues lists named enums, and others by their field", async () => {
  const { sdk } = await connected();
  expect(sdk.knownValues).toMatchObject({ Day: ["mon", "tue"], "Garage.door": ["up", "side"] });
});
