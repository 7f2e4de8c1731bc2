import { findExposure } from "@codesec/jobs";
import { createSandbox } from "@codesec/sandbox";
import { type Client, createClient, type DependencyFilter } from "@codesec/sdk";
import { listDependencyRepositories, listLockfiles } from "@codesec/sdk/experimental";
import { withServer } from "./child.ts";
import { interleave, median, type Row, seconds, timed } from "./measure.ts";

/** The job as one would first write it. It does less than ours, which also counts the unchecked projects. */
async function oneCallAtATime(client: Client): Promise<number> {
  const packageFilters = [{ name: "lodash", exactNameMatch: true }];
  const live = await countLockfiles(client, { packageFilters });
  return live + (await countLockfiles(client, { packageFilters, includeArchived: true }));
}

async function countLockfiles(client: Client, dependencyFilter: DependencyFilter): Promise<number> {
  let found = 0;
  let cursor: number | undefined;
  do {
    const page = await listDependencyRepositories(client, { dependencyFilter, cursor });
    for (const { id } of page.repositorySummaries) {
      found += (await listLockfiles(client, { repositoryId: id, dependencyFilter })).lockfileSummaries.length;
    }
    cursor = page.hasMore ? page.cursor : undefined;
  } while (cursor !== undefined);
  return found;
}

async function theJob(client: Client): Promise<number> {
  const { packages } = await findExposure(client, ["lodash"]);
  return packages.flatMap(({ repositories }) => repositories.flatMap(({ lockfiles }) => lockfiles)).length;
}

/** The exposure job over matching repositories, at 20 ms per reply. */
export function benchExposure(rounds = 3, repositories = 2000): Promise<Row[]> {
  return withServer("sandbox-server", repositories, async (baseUrl) => {
    const client = createClient({ baseUrl, token: "sandbox-token", deploymentId: 1 });
    const samples = await interleave(rounds, ["ours", "plain"], (name) =>
      timed(repositories, () => (name === "ours" ? theJob : oneCallAtATime)(client)),
    );
    const [ours, plain] = [median(samples.ours), median(samples.plain)];
    const measure = `Exposure job, times faster than one call at a time (${seconds(ours)}, ${seconds(plain)})`;
    return [
      { measure, value: `${(plain / ours).toFixed(1)} ×`, target: "at least 8 ×", met: plain / ours >= 8 },
    ];
  });
}

/** How many requests a published list costs: 800 packages, of which two are in use. */
export async function benchExposureRequests(): Promise<Row[]> {
  const sandbox = createSandbox();
  const list = Array.from({ length: 798 }, (_, at) => `made-up-${at}@1.0.0`);
  list.splice(200, 0, "lodash@4.17.20");
  list.splice(600, 0, "django@4.2.16");
  const { packages } = await findExposure(createClient(sandbox.clientOptions), list);
  const hits = packages.filter(({ repositories }) => repositories.length > 0).length;
  if (hits !== 2) throw new Error(`Expected 2 hits, got ${hits}.`);
  const requests = sandbox.requests.length;
  const measure = "Exposure job, requests for 800 packages with two hits";
  return [{ measure, value: String(requests), target: "at most 160", met: requests <= 160 }];
}
