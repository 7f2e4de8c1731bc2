import { execFile } from "node:child_process";
import { getEventListeners } from "node:events";
import { promisify } from "node:util";
import { TimeoutError } from "@codesec/sdk";
import { addDeploymentUser, listProjects } from "@codesec/sdk/experimental";
import { expect, test, vi } from "vitest";
import { collect, onBothTransports, rejection } from "./support/clients.ts";
import { ok, respond, serve, silence, stalledBody } from "./support/server.ts";

function drip(response) {
  const timer = setInterval(() => response.write(" "), 20);
  response.on("close", () => clearInterval(timer));
}

onBothTransports((clientFor) => {
  test.each([silence, stalledBody, drip])(
    "timeoutMs ends an attempt and frees its connection, with or without a signal",
    async (step) => {
      const server = await serve(step);
      for (const signal of [undefined, new AbortController().signal]) {
        const error = await rejection(
          listProjects(clientFor(server), {}, { timeoutMs: 150, maxRetries: 0, signal }),
        );
        expect(error).toBeInstanceOf(TimeoutError);
        expect(error.message).toContain("within 150 ms");
      }
      await Promise.all(server.requests.map(({ closed }) => closed));
    },
  );

  test("the default timeout is 30 s", async () => {
    const client = clientFor(await serve(silence), { token: () => new Promise(() => {}), maxRetries: 0 });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const failure = rejection(listProjects(client));
    await vi.advanceTimersByTimeAsync(30_010).finally(vi.useRealTimers);
    expect((await failure).message).toContain("within 30000 ms");
  });

  test("a write whose token comes after the timeout is never sent", async () => {
    const server = await serve(ok({}));
    let release;
    const token = () => new Promise((resolve) => (release = resolve));
    const error = await rejection(
      addDeploymentUser(clientFor(server, { token, timeoutMs: 20, maxRetries: 0 })),
    );
    expect(error).toMatchObject({ name: "TimeoutError", mayHaveApplied: false });
    release("late-token");
    await listProjects(clientFor(server));
    expect(server.requests.map(({ url }) => url)).toEqual(["/api/v2/deployments/1/projects/list"]);
  });

  test.each([
    ["before the headers", silence],
    ["in the body", stalledBody],
    ["in a backoff", respond(503, {}, { "retry-after": "60" })],
  ])("an abort %s rejects with the signal's reason", async (_, step) => {
    const controller = new AbortController();
    const reason = { why: "shutting down" };
    const server = await serve((response) => {
      step(response);
      setTimeout(() => controller.abort(reason), 50);
    });
    expect(
      await rejection(
        listProjects(clientFor(server, { timeoutMs: 600_000 }), {}, { signal: controller.signal }),
      ),
    ).toBe(reason);
    expect(server.requests).toHaveLength(1);
    await server.requests[0].closed;
  });

  test("a signal that is already aborted sends nothing", async () => {
    const server = await serve(ok({}));
    expect(
      await rejection(addDeploymentUser(clientFor(server), {}, { signal: AbortSignal.abort("no") })),
    ).toBe("no");
    expect(server.requests).toEqual([]);
  });

  test("a signal shared by a hundred calls of every kind holds one listener, and then none", async () => {
    const { signal } = new AbortController();
    const counts = new Set();
    const server = await serve((response) => {
      counts.add(getEventListeners(signal, "abort").length);
      ok({})(response);
    });
    const client = clientFor(server);
    const observed = client.with({});
    observed.use({ onRequest() {} });
    for (let round = 0; round < 2; round++) {
      const calls = Array.from({ length: 10 }, () => [
        listProjects(client, {}, { signal }),
        listProjects(observed, {}, { signal }),
        collect(listProjects.items(client, {}, { signal })),
        client.raw("GET", "/x", { signal }),
        client.GET("/api/auth/authorized_resources", { signal }),
      ]);
      await Promise.all(calls.flat());
    }
    expect([...counts]).toEqual([1]);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

test.each(["undefined", "nodeTransport()"])(
  "a process exits by itself after its calls, with transport %s",
  async (transport) => {
    const server = await serve(
      ok({}),
      respond(400),
      ok({ pageToken: "2" }),
      silence,
      respond(429, {}, { "retry-after": "60" }),
    );
    const script = `
    import { createClient } from "@codesec/sdk";
    import { listProjects } from "@codesec/sdk/experimental";
    import { nodeTransport } from "@codesec/sdk/node";
    const client = createClient({ baseUrl: "${server.url}", token: "t", deploymentId: 1, timeoutMs: 1e9, transport: ${transport} });
    await listProjects(client);
    await listProjects(client).catch(() => {});
    for await (const page of listProjects.pages(client)) { await new Promise((done) => setTimeout(done, 200)); break; }
    await listProjects(client, {}, { signal: AbortSignal.timeout(200) }).catch(() => {});
    console.log(process.getActiveResourcesInfo().includes("Timeout") ? "a timer is left" : "done");`;
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
    expect(stdout).toBe("done\n");
  },
);
