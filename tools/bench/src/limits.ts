import { setTimeout as sleep } from "node:timers/promises";
import { clientFrom, operationFrom } from "@codesec/runtime";
import { withServer } from "./child.ts";
import { type Row, seconds } from "./measure.ts";

const MOST_TIME = 1.25;

interface Scenario {
  name: string;
  /** The limit, as `limited-server` names it. */
  prefix: string;
  calls: number;
  leastSeconds: number;
  operations?: number;
  oneAtATime?: boolean;
}

const SCENARIOS: Scenario[] = [
  {
    name: "one at a time, 200 a minute, no headers",
    prefix: "minute/200/bare",
    calls: 250,
    leastSeconds: 61,
    oneAtATime: true,
  },
  { name: "five at once, 8 s each", prefix: "slow/5/bare", calls: 30, leastSeconds: 48 },
  {
    name: "five at once, 0.2 s each, over 8 operations",
    prefix: "quick/5/retry-after",
    calls: 600,
    leastSeconds: 24,
    operations: 8,
  },
  { name: "50 a second, told by 403", prefix: "bucket/50/403", calls: 1000, leastSeconds: 19 },
  { name: "50 a second, told by 503", prefix: "bucket/50/503", calls: 1000, leastSeconds: 19 },
  {
    name: "token bucket of 50 a second that 8 operations share",
    prefix: "bucket/50/retry-after",
    calls: 1000,
    leastSeconds: 19,
    operations: 8,
  },
  {
    name: "fixed window of 50 a second that 8 operations share",
    prefix: "window/50/retry-after",
    calls: 1000,
    leastSeconds: 19,
    operations: 8,
  },
];

async function run(url: string, scenario: Scenario): Promise<Row> {
  const { name, prefix, calls, leastSeconds, operations = 1, oneAtATime } = scenario;
  let requests = 0;
  let failures = 0;
  const hooks = { onRequest: (): void => void requests++ };
  const client = clientFrom({}, { baseUrl: `${url}/${prefix}`, token: "bench-token", hooks });
  function call(index: number): Promise<unknown> {
    const id = `read${index % operations}`;
    return operationFrom({ id, method: "GET", path: `/${id}`, effect: "read" })(client).catch(
      () => failures++,
    );
  }

  const started = performance.now();
  const indexes = [...Array(calls).keys()];
  if (oneAtATime) for (const index of indexes) await call(index);
  else await Promise.all(indexes.map(call));
  const ms = performance.now() - started;
  const time = ms / (leastSeconds * 1000);
  return {
    measure: `${calls} calls, ${name}`,
    value: `${failures} failed, ${time.toFixed(2)} × the least time (${seconds(ms)}), ${(requests / calls).toFixed(2)} requests a call`,
    target: `none failed, at most ${MOST_TIME} ×`,
    met: failures === 0 && time <= MOST_TIME,
  };
}

/** Limits other than one operation's rate by the second, on a client with default settings. */
export function benchLimits(): Promise<Row[]> {
  // The runs mostly wait, so they overlap. Only their starts are busy, and those are kept apart.
  return withServer("limited-server", 0, (url) =>
    Promise.all(SCENARIOS.map((scenario, index) => sleep(index * 5000).then(() => run(url, scenario)))),
  );
}
