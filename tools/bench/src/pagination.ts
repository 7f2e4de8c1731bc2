import { setTimeout as sleep } from "node:timers/promises";
import { createClient, type ListProjectsResult } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import { withServer } from "./child.ts";
import { inFreshProcess } from "./fresh-process.ts";
import { atMost, interleave, median, type Row, seconds, timed } from "./measure.ts";

const WORK = {
  waits: (): Promise<void> => sleep(50),
  computes(): void {
    for (const end = performance.now() + 50; performance.now() < end; );
  },
};

/** What one would write without an SDK, with the same page size as ours. */
async function* plainLoop(url: string, total: number): AsyncGenerator<ListProjectsResult> {
  let pageToken: string | undefined;
  do {
    const response = await fetch(`${url}/api/v2/deployments/${total}/projects/list`, {
      method: "POST",
      body: JSON.stringify({ pageSize: 3000, pageToken }),
      signal: AbortSignal.timeout(30_000),
    });
    const page = (await response.json()) as ListProjectsResult;
    yield page;
    pageToken = page.pageToken;
  } while (pageToken);
}

/** Pagination with 50 ms per response, and 50 ms of the caller's work per page. */
export function benchPrefetch(rounds = 3, total = 100_000): Promise<Row[]> {
  return withServer("projects-server", 50, async (baseUrl) => {
    const client = createClient({ baseUrl, token: "bench-token", deploymentId: total });
    const rows: Row[] = [];
    for (const [kind, work] of Object.entries(WORK)) {
      const samples = await interleave(rounds, ["ours", "plain"], (name) =>
        timed(total, async () => {
          let count = 0;
          for await (const page of name === "ours" ? listProjects.pages(client) : plainLoop(baseUrl, total)) {
            count += page.projects.length;
            await work();
          }
          return count;
        }),
      );
      const [ours, plain] = [median(samples.ours), median(samples.plain)];
      const measure = `Pagination ÷ a fetch loop, caller ${kind} (${seconds(ours)}, ${seconds(plain)})`;
      rows.push(atMost(measure, ours / plain, 0.65));
    }
    return rows;
  });
}

/** How pagination's time and peak memory grow with ten times the projects. */
export function benchScale(rounds = 5, total = 100_000): Promise<Row[]> {
  return withServer("projects-server", 0, async (baseUrl) => {
    const samples = await interleave(rounds, ["small", "large"], (name) => {
      const deploymentId = name === "small" ? total : total * 10;
      return inFreshProcess<{ ms: number; kB: number }>(`
        import { createClient } from "@codesec/sdk";
        import { listProjects } from "@codesec/sdk/experimental";
        const client = createClient(${JSON.stringify({ baseUrl, token: "bench-token", deploymentId })});
        const started = performance.now();
        let count = 0;
        for await (const project of listProjects.items(client)) if (project.id === count) count++;
        if (count !== ${deploymentId}) throw new Error("Pagination lost projects.");
        console.log(JSON.stringify({ ms: performance.now() - started, kB: process.resourceUsage().maxRSS }));`);
    });
    const of = (name: "small" | "large", key: "ms" | "kB"): number =>
      median(samples[name].map((sample) => sample[key]));
    const megabytes = (name: "small" | "large"): string => `${(of(name, "kB") / 1024).toFixed(0)} MiB`;
    return [
      atMost(
        `Ten times the projects: time (${seconds(of("large", "ms"))}, ${seconds(of("small", "ms"))})`,
        of("large", "ms") / of("small", "ms"),
        11,
      ),
      atMost(
        `Ten times the projects: peak memory (${megabytes("large")}, ${megabytes("small")})`,
        of("large", "kB") / of("small", "kB"),
        1.3,
      ),
    ];
  });
}
