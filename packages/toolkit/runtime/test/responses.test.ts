import { nodeTransport } from "@codesec/runtime/node";
import { describe, expect, test } from "vitest";
import { clientFor, collect, define, ok, respond, serve, text } from "./support.ts";

const typed = (status, type, body) => text(status, body, { "content-type": type });
const read = (responses) => define({ method: "GET", effect: "read", responses });
const answer = async (responses, step) => read(responses)(clientFor(await serve(step)));
const JSON_RESPONSE = { "application/json": "json" };

test.each([[{ error: "a field like any other" }], [null], [[1]], [{ other: [1] }], [0]])(
  "where the document promises nothing, the response %j is the result",
  async (body) => {
    expect(await answer(undefined, ok(body))).toEqual(body);
  },
);

test("each success is read as its status and media type say", async () => {
  const responses = {
    200: { ...JSON_RESPONSE, "text/*": "text", "application/zip": "bytes" },
    204: {},
    "2XX": JSON_RESPONSE,
  };
  expect(await answer(responses, ok({ a: 1 }))).toEqual({ a: 1 });
  expect(await answer(responses, text(204, ""))).toBeUndefined();
  expect(await answer(responses, respond(202, [1]))).toEqual([1]);
  expect(await answer(responses, typed(200, "text/csv; charset=iso-8859-1", Buffer.from([0xe9])))).toBe("é");
  expect(await answer(responses, typed(200, "application/zip", Buffer.from([0xff, 0])))).toEqual(
    new Uint8Array([0xff, 0]),
  );
  await expect(answer(responses, respond(404))).rejects.toMatchObject({ name: "NotFoundError" });
});

test("a login page passes for neither JSON, text nor bytes, and an empty body not for JSON", async () => {
  for (const formats of [JSON_RESPONSE, { "text/csv": "text" }, { "application/zip": "bytes" }]) {
    await expect(answer({ 200: formats }, typed(200, "text/html", "<html>"))).rejects.toMatchObject({
      name: "ResponseError",
    });
  }
  await expect(answer(undefined, text(200, ""))).rejects.toThrow("The response is empty");
});

test("a call accepts the media types of its responses", async () => {
  const server = await serve(typed(200, "text/csv", "a"));
  await read({ 200: { "text/csv": "text" } })(clientFor(server));
  expect(server.requests[0].headers.accept).toBe("text/csv");
});

test("a redirect is a result only where it is the operation's answer, and is never followed", async () => {
  const redirect = text(302, "", { location: "/archive.zip" });
  expect(await answer({ 302: { "*/*": "redirect" } }, redirect)).toEqual({ location: "/archive.zip" });
  await expect(answer({ 200: JSON_RESPONSE, 204: {} }, redirect)).rejects.toMatchObject({ status: 302 });
});

describe.each([
  ["fetch", () => undefined],
  ["nodeTransport", nodeTransport],
])("a stream over %s", (_, transport) => {
  const events = read({ 200: { "text/event-stream": "stream" } });
  const textOf = async (stream) => Buffer.concat(await collect(stream)).toString();

  async function open(options, callOptions) {
    let response;
    const server = await serve((outgoing) => {
      response = outgoing.writeHead(200, { "content-type": "text/event-stream" });
      response.write("one");
    });
    const stream = await events(
      clientFor(server, {}, { transport: transport(), ...options }),
      {},
      callOptions,
    );
    return { stream, response, request: server.requests[0] };
  }

  test("is given before it ends, and then gives the rest", async () => {
    const { stream, response } = await open();
    response.end("two");
    expect(await textOf(stream)).toBe("onetwo");
  });

  test("fails when it is cut", async () => {
    const { stream, response } = await open();
    response.socket.destroy();
    await expect(textOf(stream)).rejects.toMatchObject({ name: "ConnectionError" });
  });

  test("closes its connection when it is cancelled or aborted", async () => {
    const cancelled = await open();
    await cancelled.stream.cancel();
    await cancelled.request.closed;
    const controller = new AbortController();
    const aborted = await open({}, { signal: controller.signal });
    controller.abort();
    await expect(textOf(aborted.stream)).rejects.toBe(controller.signal.reason);
    await aborted.request.closed;
  });

  test("is an error when its status is", async () => {
    const client = clientFor(await serve(respond(403, { message: "No" })), {}, { transport: transport() });
    await expect(events(client)).rejects.toMatchObject({ name: "PermissionError", body: { message: "No" } });
  });
});
