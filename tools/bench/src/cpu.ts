import { startChild, withServer } from "./child.ts";
import { CLIENTS, type ClientName } from "./clients.ts";
import { atMost, interleave, median, type Row } from "./measure.ts";

const NAMES = Object.keys(CLIENTS) as ClientName[];

/** CPU time of the client's process for one small GET, after a warm-up. */
export function benchCpu(rounds = 11, calls = 2000): Promise<Row[]> {
  return withServer("projects-server", 0, async (url) => {
    const callers = new Map(NAMES.map((name) => [name, startChild("caller", name, url)]));
    const run = async (name: ClientName): Promise<number> =>
      (await callers.get(name)?.ask<number>(calls)) ?? Number.NaN;
    try {
      await interleave(2, NAMES, run);
      const samples = await interleave(rounds, NAMES, run);
      const cost = (name: ClientName): number => median(samples[name]);
      const versusPeers =
        cost("@codesec/sdk with nodeTransport") /
        Math.min(...NAMES.filter((name) => !name.startsWith("@codesec")).map(cost));
      return [
        ...NAMES.map((name) => ({
          measure: `CPU per GET: ${name}`,
          value: `${cost(name).toFixed(0)} µs (${(cost(name) / cost("fetch")).toFixed(2)} × fetch)`,
        })),
        atMost("Default transport over openapi-fetch", cost("@codesec/sdk") / cost("openapi-fetch"), 1.1),
        {
          ...atMost("nodeTransport over the cheapest peer", versusPeers, 1),
          target: "below 1 ×",
          met: versusPeers < 1,
        },
      ];
    } finally {
      for (const caller of callers.values()) caller.stop();
    }
  });
}
