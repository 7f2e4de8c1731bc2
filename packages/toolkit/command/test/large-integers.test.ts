import { expect, test } from "vitest";
import { acme, json, listOf, modelWith, object } from "./support.ts";

const LARGE = "9007199254740993";
const [text, int64] = [{ type: "string" }, { type: "integer", format: "int64" }];
const mapOf = (additionalProperties) => ({ type: "object", additionalProperties });
const body = object({
  id: int64,
  code: text,
  owner: { oneOf: [int64, object({ id: int64 })] },
  either: { oneOf: [int64, text] },
  sizes: mapOf(int64),
  labels: mapOf(text),
  gaps: listOf({ type: ["integer", "null"] }),
  anything: {},
});
const write = (operationId, schema) => ({
  post: { operationId, requestBody: json(schema), responses: { 204: { description: "" } } },
});
const model = modelWith({
  "/things": write("addThing", body),
  "/sizes": write("addSizes", listOf(mapOf(int64))),
});
const spelt = (json) => json.replaceAll("N", LARGE);

test.each([
  '{"id":N,"owner":N}',
  '{"owner":{"id":N}}',
  '{"either":N}',
  '{"either":"N"}',
  '{"sizes":{"a":-N,"b":1}}',
  '{"gaps":[null,N]}',
  '{"anything":[{"a":N},{"a":"N"},{"a":"text"}]}',
])("%s goes out as it was written, from --input and from the api command", async (written) => {
  const { run, requests } = await acme(model);
  await run("addThing --input -", { stdin: spelt(written) });
  await run("api POST /things --input -", { stdin: spelt(written) });
  expect(requests.map(({ body }) => body)).toEqual([spelt(written), spelt(written)]);
});

test.each([
  ['addThing --owner N --sizes {"a":N}', "", '{"owner":N,"sizes":{"a":N}}'],
  ["addThing --input -", '{"code":N,"labels":{"a":N}}', '{"code":"N","labels":{"a":"N"}}'],
  ["addSizes --input -", '{"body":[{"a":N}]}', '[{"a":N}]'],
])("%s with %j sends %s", async (line, stdin, sent) => {
  const { run, requests } = await acme(model);
  await run(spelt(line), { stdin: spelt(stdin) });
  expect(requests[0].body).toBe(spelt(sent));
});

test("digits in a string, as a read prints them, are a number again where the schema takes no text", async () => {
  const { run, agent, requests } = await acme(model);
  const input = { owner: { id: LARGE }, either: LARGE, sizes: { a: LARGE } };
  await run("addThing --input -", { stdin: JSON.stringify(input) });
  await (await agent("--allow-writes")).ask("call_write", { name: "addThing", input });
  const sent = spelt('{"owner":{"id":N},"either":"N","sizes":{"a":N}}');
  expect(requests.map(({ body }) => body)).toEqual([sent, sent]);
});

test("an agent's large number is refused, since its host may have rounded it", async () => {
  const { agent, requests } = await acme(model);
  const question = { name: "addThing", input: { sizes: { a: 2 ** 53 } } };
  expect(await (await agent("--allow-writes")).refusal("call_write", question)).toContain("as a string");
  expect(requests).toEqual([]);
});
