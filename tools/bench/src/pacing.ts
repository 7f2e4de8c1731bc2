import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@codesec/sdk";
import { getProject } from "@codesec/sdk/experimental";
import { withServer } from "./child.ts";
import { type Row, seconds } from "./measure.ts";

const MOST_TIME = 1.25;
const MOST_REQUESTS = 1.2;
const KINDS = { bucket: "token bucket", window: "fixed window" };
const HINTS = { "retry-after": "with Retry-After", bare: "no Retry-After" };

interface Load {
  perSecond: number;
  calls: number;
}

const LOADS: Load[] = [
  { perSecond: 15, calls: 450 },
  { perSecond: 100, calls: 2000 },
];

/** Makes all the calls at once, on a client with default settings. */
async function flood(baseUrl: string, { perSecond, calls }: Load): Promise<Omit<Row, "measure">> {
  let requests = 0;
  const hooks = { onRequest: (): void => void requests++ };
  const client = createClient({ baseUrl, token: "bench-token", deploymentId: 1, hooks });
  const started = performance.now();
  const results = await Promise.allSettled(
    Array.from({ length: calls }, () => getProject(client, { projectId: 42 })),
  );
  const ms = performance.now() - started;

  const failures = results.filter(({ status }) => status === "rejected").length;
  // Either kind of server takes a second's worth at once.
  const time = ms / ((calls / perSecond - 1) * 1000);
  const each = requests / calls;
  return {
    value: `${failures} failed, ${time.toFixed(2)} × the least time (${seconds(ms)}), ${each.toFixed(2)} requests a call`,
    target: `none failed, at most ${MOST_TIME} × and ${MOST_REQUESTS}`,
    met: failures === 0 && time <= MOST_TIME && each <= MOST_REQUESTS,
  };
}

/** Two kinds of limit at each load, with and without `Retry-After`. */
export function benchPacing(loads: Load[] = LOADS): Promise<Row[]> {
  return withServer("limited-server", 0, async (url) => {
    const rows: Row[] = [];
    for (const load of loads) {
      const runs: Promise<Row>[] = [];
      for (const [kind, name] of Object.entries(KINDS)) {
        for (const [hint, words] of Object.entries(HINTS)) {
          const measure = `${load.calls} calls, ${name} of ${load.perSecond} a second, ${words}`;
          runs.push(
            flood(`${url}/${kind}/${load.perSecond}/${hint}`, load).then((row) => ({ measure, ...row })),
          );
          // The runs mostly wait, so they overlap. Only their starts are busy, and those are kept apart.
          await sleep(load.calls);
        }
      }
      rows.push(...(await Promise.all(runs)));
    }
    return rows;
  });
}
