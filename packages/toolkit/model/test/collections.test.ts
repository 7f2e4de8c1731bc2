import { expect, test } from "vitest";
import { collectionsOf } from "../src/index.ts";
import { buildModel } from "../src/load/index.ts";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties) => ({ type: "object", properties });
const thing = { $ref: "#/components/schemas/Thing" };
const things = { type: "array", items: thing };
const answering = (schema) => ({
  responses: { 200: { description: "", content: { "application/json": { schema } } } },
});

function found(paths, fields = { id: string }) {
  const components = { schemas: { Thing: object(fields) } };
  const { model } = buildModel({ openapi: "3.1.0", info: { title: "T", version: "1" }, paths, components });
  return collectionsOf(model).map(({ keys, members }) => ({
    keys,
    members: members.map(({ role, operation, at }) => `${role} ${operation.path} ${at}`.trim()).sort(),
  }));
}

test.each([
  ["thingId", integer, { id: integer, name: string }, "id"],
  ["id", string, { thing_id: string, name: string }, "thing_id"],
  ["thing_number", integer, { id: integer, number: integer }, "number"],
  ["index", integer, { id: integer, number: integer }, "number"],
  ["thing", string, { id: integer, name: string }, "name"],
  ["thing", string, { id: string, name: string }, "id"],
  ["username", string, { id: string, login: string }, "login"],
  ["sha", string, { size: integer }, undefined],
])("{%s} of type %j, in a record of %j, is the field %s", (name, schema, fields, key) => {
  const parameters = [{ name, in: "path", required: true, schema }];
  expect(found({ [`/things/{${name}}`]: { parameters, get: answering(thing) } }, fields)[0].keys).toEqual([
    key,
  ]);
});

test("lists and creates join by route or by schema, through envelopes", () => {
  const paths = {
    "/things/{owner}/{thing}": { get: answering(object({ data: thing })) },
    "/things/search": { get: answering(object({ total: integer, items: things })) },
    "/user/things": { post: answering(thing) },
  };
  expect(found(paths, { id: integer, name: string, owner: object({ login: string }) })).toEqual([
    {
      keys: ["owner.login", "name"],
      members: ["create /user/things", "list /things/search items", "read /things/{owner}/{thing} data"],
    },
  ]);
});

test("one schema on unrelated routes is two collections, and a POST that gives a list creates nothing", () => {
  const paths = {
    "/user/things/{id}": { get: answering(thing) },
    "/admin/things/{id}": { get: answering(thing) },
    "/admin/things": { get: answering(things), post: answering(things) },
  };
  expect(found(paths).map(({ members }) => members)).toEqual([
    ["read /user/things/{id}"],
    ["list /admin/things", "read /admin/things/{id}"],
  ]);
});
