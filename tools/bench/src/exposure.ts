import { withServer } from "./child.ts";
import { inFreshProcess } from "./fresh-process.ts";
import { atMost, interleave, median, type Row, seconds } from "./measure.ts";

interface Cost {
  cpuMs: number;
  peakMb: number;
  requests: number;
  hits: number;
}

/** Every repository has this package, and a fifth of them this version. */
const SOUGHT = { name: "library-1z-core", version: "1.0.0" };

/** Runs `work`, which sets `hits` and calls `counted` in place of `fetch`. Its CPU time includes loading its modules. */
function costOf(work: string): Cost {
  return inFreshProcess(`
    let [requests, hits] = [0, 0];
    const counted = (url, init) => {
      if (String(url).endsWith("/dependencies")) requests++;
      return fetch(url, init);
    };
    ${work}
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    console.log(JSON.stringify({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024, requests, hits }));`);
}

/** The other rows of the list name packages that are in use, at versions that are not, so each must be judged. */
function theJob(baseUrl: string, listRows: number): Cost {
  return costOf(`
    const { findExposure, readPackageList } = await import("@codesec/jobs");
    const { createClient } = await import("@codesec/sdk");
    const others = Array.from({ length: ${listRows - 1} }, (_, at) => "library-" + at.toString(36) + "-core,>=2.0.0 <2.4.1");
    const list = readPackageList(["package,version", "${SOUGHT.name},${SOUGHT.version}", ...others].join("\\n"));
    const client = createClient({ baseUrl: "${baseUrl}", token: "t", deploymentId: 1, fetch: counted });
    const { verdict, packages } = await findExposure(client, [list]);
    if (verdict === "exposed") hits = packages.flatMap(({ repositories }) => repositories).length;`);
}

/** It only fetches and parses, a largest page at a time. */
function plainLoop(baseUrl: string): Cost {
  return costOf(`
    for (let page = { hasMore: true }; page.hasMore; ) {
      const body = JSON.stringify({ pageSize: 10000, cursor: page.cursor });
      page = await (await counted("${baseUrl}/api/v1/deployments/1/dependencies", { method: "POST", body })).json();
      hits += page.dependencies.length;
    }`);
}

/** The exposure job on an estate of 800 dependencies a repository. */
export function benchExposure(rounds = 3, repositories = 3000, longList = 20_000): Promise<Row[]> {
  return withServer("dependencies-server", repositories, async (url) => {
    const checked = (cost: Cost, hits = repositories / 5): Cost => {
      if (cost.hits !== hits) throw new Error(`Expected ${hits} results, got ${cost.hits}.`);
      return cost;
    };
    const { requests } = checked(theJob(`${url}/caseless`, 1));
    const samples = await interleave(rounds, ["plain", "one", "many"], (name) =>
      name === "plain"
        ? checked(plainLoop(url), repositories * 800)
        : checked(theJob(url, name === "one" ? 1 : longList)),
    );
    const cpuOf = (costs: Cost[]): number => median(costs.map(({ cpuMs }) => cpuMs));
    const rowsFor = (what: string, costs: Cost[]): Row[] => {
      const [ours, plain, peak] = [
        cpuOf(costs),
        cpuOf(samples.plain),
        Math.max(...costs.map(({ peakMb }) => peakMb)),
      ];
      const title = `Exposure, reading every row for ${what}`;
      return [
        atMost(`${title}: CPU ÷ a plain loop's (${seconds(ours)}, ${seconds(plain)})`, ours / plain, 1.5),
        {
          measure: `${title}: peak memory`,
          value: `${peak.toFixed(0)} MB`,
          target: "under 300 MB",
          met: peak < 300,
        },
      ];
    };
    return [
      {
        measure: "Exposure, requests for rows with a trusted filter",
        value: String(requests),
        target: "at most 10",
        met: requests <= 10,
      },
      ...rowsFor("one package", samples.one),
      ...rowsFor(`a list of ${longList.toLocaleString("en-US")}`, samples.many),
    ];
  });
}
