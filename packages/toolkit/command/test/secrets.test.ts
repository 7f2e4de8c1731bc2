import { deflateRawSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { acme, json, modelWith, SECRET } from "./support.ts";

const file = { description: "", content: { "application/octet-stream": {} } };
const paths = {
  "/file": { get: { operationId: "getFile", responses: { 200: file } } },
  "/note": { get: { operationId: "getNote", responses: { 200: json() } } },
};
const model = modelWith(paths);

function zipEntry(content, method = 8) {
  const header = Buffer.alloc(30);
  header.write("PK\x03\x04");
  header.writeUInt16LE(method, 8);
  return Buffer.concat([header, deflateRawSync(content)]);
}

test("an agent gets no file in which the secret is, or may be, compressed", async () => {
  let bytes: Buffer;
  const { ask } = await (await acme(model, () => bytes)).agent();
  const config = `key = ${SECRET}\n`.repeat(5);
  for (bytes of [
    gzipSync(config),
    Buffer.concat([zipEntry("notes"), zipEntry(config)]),
    gzipSync(zipEntry(config)),
    zipEntry("by another method", 12),
    Buffer.from("BZh91AY&SY"),
    gzipSync(Buffer.alloc(2 ** 24 + 1), { level: 9 }),
  ]) {
    const { result, omitted } = await ask("call_read", { name: "getFile" });
    expect([result.base64, omitted.length]).toEqual([undefined, 1]);
  }
  bytes = gzipSync("nothing to hide");
  expect((await ask("call_read", { name: "getFile" })).result.base64).toBe(bytes.toString("base64"));
});

test("the secret is hidden anywhere in base64 text, and in UTF-16", async () => {
  const encoded = ["", "k", "k="].map((before) =>
    Buffer.from(`${before}${SECRET}\n`).toString("base64").replace(/.{10}/, "$&\n"),
  );
  const { agent } = await acme(model, ({ pathname }) =>
    pathname === "/note" ? encoded : Buffer.from(`key=${SECRET}`, "utf16le"),
  );
  const { ask } = await agent();
  expect((await ask("call_read", { name: "getNote" })).result).toEqual(
    encoded.map(() => expect.stringMatching(/^.{0,3}\[redacted].{0,7}$/)),
  );
  const { base64 } = (await ask("call_read", { name: "getFile" })).result;
  expect(Buffer.from(base64, "base64").toString("utf16le")).not.toContain("secret");
});

test("--dry-run shows no key that --header gives", async () => {
  const { run } = await acme(model);
  const { stdout } = await run("getNote --dry-run --header X-Api-Key:hunter2 --header X-Trace:1");
  expect(JSON.parse(stdout).headers).toMatchObject({ "x-api-key": "[redacted]", "x-trace": "1" });
});

test("a token never goes in a Sudo header that the document lists first", async () => {
  const header = (name) => ({ type: "apiKey", in: "header", name });
  const security = {
    security: [{ Sudo: [] }, { Key: [] }],
    components: { securitySchemes: { Sudo: header("Sudo"), Key: header("X-Key") } },
  };
  const { run, requests } = await acme(modelWith(paths, security), () => ({}));
  await run("getNote");
  expect([requests[0].headers["x-key"], requests[0].headers.sudo]).toEqual([SECRET, undefined]);
});
