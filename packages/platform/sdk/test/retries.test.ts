import { ConnectionError, RateLimitError, TimeoutError } from "@codesec/sdk";
import { addDeploymentUser, listProjects } from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { reads, writes } from "./support/cases.ts";
import { onBothTransports, rejection, sampleOf } from "./support/clients.ts";
import {
  closedPort,
  cutBody,
  ok,
  reset,
  respond,
  serve,
  silence,
  stalledBody,
  transient,
} from "./support/server.ts";

onBothTransports((clientFor) => {
  /** The wait that the client chooses after `step`, without sitting through it. */
  async function delayAfter(step) {
    const controller = new AbortController();
    const hooks = { onRetry: ({ delayMs }) => controller.abort(delayMs) };
    return rejection(
      listProjects(clientFor(await serve(step), { hooks }), {}, { signal: controller.signal }),
    );
  }

  test.each(sampleOf(reads))(
    "$id, a read, is sent again unchanged after each transient failure",
    async ({ call, example }) => {
      const server = await serve(...[408, 429, 500, 502, 503, 504].map(transient), cutBody, ok(example));
      expect(await call(clientFor(server), { maxRetries: 7 })).toEqual(example);
      expect(server.requests).toHaveLength(8);
      expect(new Set(server.requests.map(({ url, text }) => url + text)).size).toBe(1);
    },
  );

  test("a read is retried after a reset, silence and a stalled body", async () => {
    const server = await serve(reset, silence, stalledBody, ok({}));
    expect(await listProjects(clientFor(server, { timeoutMs: 300, maxRetries: 5, retryDelayMs: 0 }))).toEqual(
      {
        projects: [],
      },
    );
  });

  test.each([400, 401, 403, 404, 409, 410, 422, 501])("a read is not retried after a %i", async (status) => {
    const server = await serve(respond(status));
    await expect(listProjects(clientFor(server))).rejects.toMatchObject({ status, attempts: 1 });
    expect(server.requests).toHaveLength(1);
  });

  test.each(sampleOf(writes))(
    "$id, a write, is not repeated when it may have been applied",
    async ({ call }) => {
      for (const step of [...[408, 500, 502, 503, 504].map(transient), reset, cutBody]) {
        const server = await serve(step);
        const error = await rejection(call(clientFor(server)));
        expect(error).toMatchObject({
          attempts: 1,
          mayHaveApplied: true,
          message: expect.stringContaining("may have been applied"),
        });
        expect(server.requests).toHaveLength(1);
      }
    },
  );

  test.each([silence, stalledBody])("a write that times out is not repeated", async (step) => {
    const error = await rejection(addDeploymentUser(clientFor(await serve(step), { timeoutMs: 200 })));
    expect(error).toBeInstanceOf(TimeoutError);
    expect(error).toMatchObject({ attempts: 1, mayHaveApplied: true });
  });

  test("a write is not repeated when a kept-alive connection dies under it", async () => {
    const server = await serve(ok({}), reset);
    const client = clientFor(server);
    await listProjects(client);
    await new Promise((resolve) => setTimeout(resolve, 20));
    await expect(addDeploymentUser(client)).rejects.toMatchObject({
      name: "ConnectionError",
      mayHaveApplied: true,
    });
    expect(server.requests).toHaveLength(2);
  });

  test.each(sampleOf(writes))("$id, a write, is sent again after a 429", async ({ call, example }) => {
    const server = await serve(transient(429), ok(example));
    expect(await call(clientFor(server))).toEqual(example);
    expect(server.requests).toHaveLength(2);
  });

  test("a refused write says that it was not applied", async () => {
    const error = await rejection(addDeploymentUser(clientFor(await serve(respond(400)))));
    expect(error).toMatchObject({
      mayHaveApplied: false,
      message: expect.stringContaining("was not applied"),
    });
  });

  test("a write is retried when the connection never opened, with a backoff that doubles", async () => {
    const delays = [];
    const client = clientFor(
      { url: await closedPort() },
      { retryDelayMs: 20, hooks: { onRetry: ({ delayMs }) => delays.push(delayMs) } },
    );
    const error = await rejection(addDeploymentUser(client));
    expect(error).toBeInstanceOf(ConnectionError);
    expect(error).toMatchObject({ attempts: 3, mayHaveApplied: false, cause: expect.any(Error) });
    expect(error.message).toContain("ECONNREFUSED");
    expect(delays).toEqual([
      expect.toSatisfy((ms) => ms >= 10 && ms <= 20),
      expect.toSatisfy((ms) => ms >= 20 && ms <= 40),
    ]);
  });

  test("Retry-After is obeyed in seconds and as a date", async () => {
    const after = (value) => delayAfter(respond(503, {}, { "retry-after": value }));
    expect(await after("7")).toBe(7000);
    expect(await after("60")).toBe(60_000);
    expect(await after("0")).toBe(0);
    expect(await after(new Date(Date.now() + 50_000).toUTCString())).toSatisfy(
      (ms) => ms > 20_000 && ms <= 50_000,
    );
  });

  test("a Retry-After that is doubled or padded is obeyed, at its longest", async () => {
    const after = (value) => delayAfter(respond(503, {}, { "retry-after": value }));
    const date = new Date(Date.now() + 50_000).toUTCString();
    for (const value of [["7", "7"], "7 ", "3,7", ["7", "soon"]]) expect(await after(value)).toBe(7000);
    for (const value of [[date, date], `${date} `, ["1", date]]) {
      expect(await after(value)).toSatisfy((ms) => ms > 20_000 && ms <= 50_000);
    }
  });

  test.each(["-5", "soon", "", "1e3", "May 3000", "Tue, 01 Jan 2002 00:00:00 GMT"])(
    "a Retry-After of %j falls back on backoff",
    async (value) => {
      expect(await delayAfter(respond(503, {}, { "retry-after": value }))).toSatisfy(
        (ms) => ms >= 250 && ms <= 500,
      );
    },
  );

  test("a Retry-After past 60 s fails at once and carries the delay", async () => {
    const error = await rejection(
      listProjects(clientFor(await serve(respond(429, {}, { "retry-after": "86400" })))),
    );
    expect(error).toBeInstanceOf(RateLimitError);
    expect(error).toMatchObject({
      attempts: 1,
      retryAfterMs: 86_400_000,
      message: expect.stringContaining("86400 s"),
    });
  });

  test("one 429 holds back the call, its client and the client's relatives, but no other client", async () => {
    const server = await serve(respond(429, {}, { "retry-after": "0.5" }), ok({}));
    let onRetry;
    const limited = new Promise((resolve) => {
      onRetry = resolve;
    });
    const client = clientFor(server, { hooks: { onRetry } });
    const first = listProjects(client);
    await limited;
    await Promise.all([
      first,
      listProjects(client),
      listProjects(client.with({ deploymentId: 2 })),
      listProjects(clientFor(server, { deploymentId: 3 })),
    ]);
    const [refused, stranger, ...held] = server.requests;
    expect(stranger.url).toContain("/deployments/3/");
    expect(held.map(({ at }) => at - refused.at >= 500)).toEqual([true, true, true]);
  });

  test("a wait that is too long to sit out holds back no later call", async () => {
    const client = clientFor(await serve(respond(429, {}, { "retry-after": "86400" }), ok({})));
    await rejection(listProjects(client));
    expect(await listProjects(client)).toEqual({ projects: [] });
  });
});
