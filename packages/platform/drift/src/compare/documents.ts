import type { Api } from "../api.ts";
import { distinct, type Finding, finding, pathShape, type Subject, wholeDocument } from "../finding.ts";
import { memo } from "../memo.ts";
import { fullPathsOf } from "../view/servers.ts";
import { Shapes } from "../view/shapes.ts";
import type { RouteView, View } from "../view/view.ts";
import { Ledger } from "./routes/ledger.ts";
import { compareRoute } from "./routes/route.ts";
import { compareServers } from "./routes/servers.ts";
import type { Context } from "./rules.ts";
import { SchemaGraph } from "./schemas/graph.ts";
import { Unchanged } from "./unchanged.ts";

/** What changed from one document to another. */
export function compareDocuments(base: View, revision: View): Finding[] {
  const { findings, ledgerFor, graph } = comparison({
    provider: false,
    partial: false,
    unchanged: new Unchanged(base.contract, revision.contract),
  });
  for (const kind of ["routes", "webhooks"] as const) {
    const counterparts = match(base[kind], revision[kind]);
    for (const was of base[kind]) {
      const is = counterparts.get(was);
      if (!is) findings.push(removal(was));
      else if (kind === "webhooks") compareRoute(was, is, ledgerFor(was, is).reversed());
      else {
        compareServers(was, is, ledgerFor(was, is));
        compareRoute(was, is, ledgerFor(was, is));
      }
    }
    const kept = new Set(counterparts.values());
    for (const is of revision[kind].filter((route) => !kept.has(route))) {
      findings.push(
        finding(is, {
          severity: "additive",
          rule: "operation-added",
          location: "operation",
          says: "was added",
        }),
      );
    }
  }
  const noSchemas = { shapes: new Shapes({ schemas: {} }, "") };
  const ledger = new Ledger({ findings, subject: wholeDocument, graph, sides: [noSchemas, noSchemas] });
  const [was, is] = [base.contract, revision.contract];
  ledger.unknown("top level", was, is);
  ledger.unjudged(
    "top level",
    { jsonSchemaDialect: was.jsonSchemaDialect },
    { jsonSchemaDialect: is.jsonSchemaDialect },
  );
  return distinct(findings);
}

/** How our operations fare in a provider's documents. Each document that has one must fit it. */
export function compareWithProvider({ operations: ours, model, folder }: Api, documents: View[]): Finding[] {
  const { findings, ledgerFor } = comparison({ provider: true, partial: folder === undefined });
  const matches = documents.map((theirs) => match(ours, theirs.routes));
  for (const was of ours) {
    const found = matches.flatMap((counterparts) => counterparts.get(was) ?? []);
    if (found.length === 0) findings.push(removal(was));
    for (const is of found) {
      // Our users give the base URL, so the document's own is nothing to them.
      if (model.profile.baseUrl || folder !== undefined) compareServers(was, is, ledgerFor(was, is));
      compareRoute(was, is, ledgerFor(was, is));
    }
  }
  return distinct(findings);
}

export function removal(subject: Subject): Finding {
  return finding(subject, {
    severity: "breaking",
    rule: "operation-removed",
    location: "operation",
    says: "was removed",
  });
}

/** The base's operations, and each again under the id that the revision gives it, so that either name selects it. */
export function withNewIds(base: RouteView[], revision: RouteView[]): RouteView[] {
  return [...base, ...[...match(base, revision)].map(([was, { id }]) => ({ ...was, id }))];
}

interface Comparison {
  findings: Finding[];
  graph: SchemaGraph;
  ledgerFor(base: RouteView, revision: RouteView): Ledger;
}

function comparison({
  provider,
  partial,
  unchanged,
}: Pick<Context, "provider" | "partial"> & { unchanged?: Unchanged }): Comparison {
  const findings: Finding[] = [];
  const graph = new SchemaGraph({
    direction: "request",
    provider,
    partial,
    encoding: "json",
    purpose: "report",
    depth: 0,
  });
  const ledgerFor = (base: RouteView, revision: RouteView): Ledger =>
    new Ledger({
      findings,
      graph,
      unchanged,
      subject: { ...base, id: base.id ?? revision.id },
      sides: [base, revision],
    });
  return { findings, graph, ledgerFor };
}

// Surest first. Exact paths come before shapes for documents that have both /a/{id} and /a/{name}.
const keyings: ((view: RouteView) => string[])[] = [
  ({ route }) => fullPathsOf(route),
  ({ route }) => fullPathsOf(route).map(pathShape),
  ({ path }) => [pathShape(path)],
];

function match(base: RouteView[], revision: RouteView[]): Map<RouteView, RouteView> {
  const counterparts = new Map<RouteView, RouteView>();
  const free = new Set(revision);
  for (const keying of keyings) {
    const keysOf = (view: RouteView): string[] => keying(view).map((path) => `${view.method} ${path}`);
    const index = new Map<string, RouteView[]>();
    for (const is of free) for (const key of keysOf(is)) memo(index, key, () => []).push(is);
    for (const was of base.filter((view) => !counterparts.has(view))) {
      const is = keysOf(was)
        .flatMap((key) => index.get(key) ?? [])
        .find((candidate) => free.has(candidate));
      if (is && free.delete(is)) counterparts.set(was, is);
    }
  }
  return counterparts;
}
