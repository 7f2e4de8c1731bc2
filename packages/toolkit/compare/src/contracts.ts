import type { Contract, Route } from "@codesec/model";
import { type Difference, pathShape, type Subject, wholeDocument } from "./findings/difference.ts";
import { distinct } from "./findings/finding.ts";
import type { Policy } from "./findings/rules.ts";
import { indexBy } from "./maps.ts";
import { fullPathsOf } from "./routes/addresses.ts";
import { Recorder, type Side } from "./routes/recorder.ts";
import { compareRoute } from "./routes/route.ts";
import { compareServers } from "./routes/servers.ts";
import { SchemaGraph } from "./schemas/graph.ts";
import { unchangedIn } from "./schemas/unchanged.ts";
import { Shapes } from "./shapes/shapes.ts";

/** `name` is for messages. */
export function sideOf(contract: Contract, name: string): Side {
  const webhooks = contract.webhooks.map((route) => ({ ...route, path: `webhook ${route.path}` }));
  return { contract: { ...contract, webhooks }, shapes: new Shapes(contract, name) };
}

/** A recorder that adds the differences between two sides to `found`. */
export function recorderFor(sides: [Side, Side], policy: Policy, found: Difference[]): Recorder {
  return new Recorder({
    found,
    sides,
    subject: wholeDocument,
    isUnchanged: unchangedIn(sides[0].contract, sides[1].contract),
    graph: new SchemaGraph({
      ...policy,
      direction: "request",
      encoding: "json",
      purpose: "report",
      depth: 0,
    }),
  });
}

/** What changed from one contract to another. */
export function compareContracts(base: Side, revision: Side, policy: Policy = {}): Difference[] {
  const found: Difference[] = [];
  const document = recorderFor([base, revision], policy, found);
  const [before, after] = [base.contract, revision.contract];
  for (const kind of ["routes", "webhooks"] as const) {
    const counterparts = matchRoutes(before[kind], after[kind]);
    for (const was of before[kind]) {
      const is = counterparts.get(was);
      const recorder = document.with({
        subject: { ...was, operationId: was.operationId ?? is?.operationId },
      });
      if (!is) found.push(removal(was));
      else if (kind === "webhooks") compareRoute(was, is, recorder.reversed());
      else {
        compareServers(was, is, recorder);
        compareRoute(was, is, recorder);
      }
    }
    const kept = new Set(counterparts.values());
    for (const subject of after[kind].filter((route) => !kept.has(route)))
      document.with({ subject }).note({ part: "operation" }, { rule: "operation-added", kind: "added" });
  }
  const dialectOf = ({ jsonSchemaDialect }: Contract): Record<string, unknown> => ({ jsonSchemaDialect });
  document.unknown({ part: "document" }, before, after);
  document.unjudged({ part: "document" }, dialectOf(before), dialectOf(after));
  return distinct(found);
}

export const removal = (subject: Subject): Difference => ({
  subject,
  severity: "breaking",
  rule: "operation-removed",
  place: { part: "operation" },
  detail: { kind: "removed" },
});

// Surest first. Exact paths come before shapes for documents that have both /a/{id} and /a/{name}.
const pathReadings: ((route: Route) => string[])[] = [
  fullPathsOf,
  (route) => fullPathsOf(route).map(pathShape),
  ({ path }) => [pathShape(path)],
];

/** Pairs routes by method and path. An `operationId` is not on the wire, and two routes may share one. */
export function matchRoutes<Base extends Route, Other extends Route>(
  base: Base[],
  revision: Other[],
): Map<Base, Other> {
  const counterparts = new Map<Base, Other>();
  const free = new Set(revision);
  for (const pathsOf of pathReadings) {
    const keysOf = (route: Route): string[] => pathsOf(route).map((path) => `${route.method} ${path}`);
    const index = indexBy(free, keysOf);
    for (const was of base.filter((route) => !counterparts.has(route))) {
      const is = keysOf(was)
        .flatMap((key) => index.get(key) ?? [])
        .find((candidate) => free.has(candidate));
      if (is && free.delete(is)) counterparts.set(was, is);
    }
  }
  return counterparts;
}
