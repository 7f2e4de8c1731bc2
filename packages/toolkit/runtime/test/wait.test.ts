import { TaskFailedError } from "@codesec/runtime";
import { expect, test } from "vitest";
import { clientFor, define, ok, serve, transient } from "./support.ts";

const wait = { status: "task.state", done: ["DONE"], failed: ["FAILED"], message: "task.why" };
const getTask = define({ method: "GET", effect: "read", wait });
const task = (state, why) => ok({ task: { state, why } });
const waitFor = async (steps, options) =>
  getTask.wait(clientFor(await serve(...steps)), {}, { intervalMs: 0, ...options });

test("a wait goes on past unknown states and passing failures, and gives the response that says done", async () => {
  expect(await waitFor([task("QUEUED"), transient(503), task("NEW"), task("DONE")])).toEqual({
    task: { state: "DONE" },
  });
});

test("a failed task is an error that gives the server's reason", async () => {
  const error = await waitFor([task("RUNNING"), task("FAILED", "No lockfile.")]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TaskFailedError);
  expect(error.message).toContain("The task failed: No lockfile.");
  expect(error.result.task.state).toBe("FAILED");
});

test("a wait ends at maxWaitMs, at an abort, and at a response with no status", async () => {
  await expect(waitFor([task("RUNNING")], { maxWaitMs: 20 })).rejects.toMatchObject({ name: "TimeoutError" });
  const signal = AbortSignal.timeout(50);
  const error = await waitFor([task("RUNNING")], { intervalMs: 60_000, signal }).catch((thrown) => thrown);
  expect(error).toBe(signal.reason);
  await expect(waitFor([ok({})])).rejects.toThrow("has no task.state");
  await expect(waitFor([ok({})], { intervalMs: "5" })).rejects.toMatchObject({ name: "InputError" });
});
