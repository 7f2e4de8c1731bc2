import { checkInteger, type Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Wait } from "../definition.ts";
import { ResponseError, TimeoutError } from "../errors/call-errors.ts";
import { TaskFailedError } from "../errors/task-failed-error.ts";
import { askedWaitMs } from "../http/asked-wait.ts";
import { failure } from "../http/failure.ts";
import { redact } from "../http/redact.ts";
import { oneLine } from "../http/status-failure.ts";
import { MAX_TIMER_MS, sleep } from "../http/wait.ts";
import { type Arguments, run, sessionOf } from "../operations/operation.ts";
import { checked, type Feature, type Invocation, type Steps, type Wrapper } from "../operations/steps.ts";
import type { WaitOptions } from "../options.ts";
import { valueAt } from "../paging/fields.ts";
import { snapshot } from "../snapshot.ts";

/** What the `waiting` feature adds to a function. */
export interface WaitMethod<Input, Result, Caller = Client> {
  /** Polls until the task is done, and gives that response. It throws `TaskFailedError` if the task failed. */
  wait(client: Caller, ...args: Arguments<Input, WaitOptions>): Promise<Result>;
}

async function poll(steps: Steps, invocation: Invocation & { options: WaitOptions }): Promise<unknown> {
  const { route } = invocation;
  const { status: field, done, failed = [], message } = route.wait as Wait;
  const { intervalMs, maxWaitMs = 1_800_000, ...options } = invocation.options;
  checked(route, () => {
    checkInteger(intervalMs ?? 0, [0], { label: "intervalMs" });
    checkInteger(maxWaitMs, [0, MAX_TIMER_MS], { label: "maxWaitMs" });
  });
  const deadline = performance.now() + maxWaitMs;

  for (let backoffMs = 250; ; backoffMs = Math.min(backoffMs * 1.5, 5000)) {
    const [result, attempt] = await run(steps, { ...invocation, options });
    const status = valueAt(result, field) as Wait["done"][number] | undefined;
    if (status === undefined) {
      // A server may leave out a flag that is false. Any other task with no status would never be seen to end.
      const text = `The response has no ${field}.`;
      if (done[0] !== true) throw failure(attempt, ResponseError, { text, body: result });
    } else if (failed.includes(status)) {
      const reason = redact(valueAt(result, message), attempt.secrets);
      const text = `The task failed: ${oneLine(`${typeof reason === "string" && reason ? reason : status}`)}.`;
      throw failure(attempt, TaskFailedError, { text, result });
    } else if (done.includes(status)) return result;

    const leftMs = deadline - performance.now();
    if (leftMs <= 0) {
      const text = `The task is not done after ${maxWaitMs} ms. Wait again, or raise maxWaitMs.`;
      throw failure(attempt, TimeoutError, { text });
    }
    await sleep(Math.min(askedWaitMs(attempt) ?? intervalMs ?? backoffMs, leftMs), [options.signal]);
  }
}

/** Adds `.wait`, for a read that tells how a task is going. */
export const waiting: Feature = ((inner) => ({
  methods: (route, steps) => ({
    ...inner.methods?.(route, steps),
    wait: (client: Client, input: Fields = {}, options: WaitOptions = {}) =>
      poll(steps, { session: sessionOf(client), route, input: snapshot(input), options }),
  }),
})) satisfies Wrapper;
