import { distinct, type Finding, finding, pathShape } from "../finding.ts";
import { memo } from "../memo.ts";
import type { Operation } from "../model/operation.ts";
import { SchemaGraph } from "./graph.ts";
import { type Comparison, compareOperation } from "./operation.ts";
import { rules } from "./rules.ts";

/** What changed from one document's operations to another's. */
export function compareDocuments(base: Operation[], revision: Operation[]): Finding[] {
  const comparison = comparisonFor(false);
  const counterparts = match(base, revision);
  const kept = new Set(counterparts.values());
  const findings = base.flatMap((was) => {
    const is = counterparts.get(was);
    return is
      ? [...moved(was, is), ...compareOperation(was, is, comparison)]
      : [whole(was, "operation-removed", "was removed")];
  });
  const added = revision.filter((is) => !kept.has(is)).map((is) => whole(is, "operation-added", "was added"));
  return distinct([...findings, ...added]);
}

/** How our operations fare in a provider's documents. Each document that has one must fit it. */
export function compareWithProvider(ours: Operation[], documents: Operation[][]): Finding[] {
  const comparison = comparisonFor(true);
  const matches = documents.map((theirs) => match(ours, theirs));
  const findings = ours.flatMap((was) => {
    const found = matches.flatMap((counterparts) => counterparts.get(was) ?? []);
    if (found.length === 0) return [whole(was, "operation-removed", "was removed")];
    return found.flatMap((is) => compareOperation(was, is, comparison));
  });
  return distinct(findings);
}

/** The base's operations, and each again under the id that the revision gives it, so that either name selects it. */
export function withNewIds(base: Operation[], revision: Operation[]): Operation[] {
  return [...base, ...[...match(base, revision)].map(([was, { id }]) => ({ ...was, id }))];
}

function comparisonFor(provider: boolean): Comparison {
  const request = new SchemaGraph({ direction: "request", provider });
  return { provider, graphs: { request, reply: new SchemaGraph({ direction: "reply", provider }) } };
}

function whole(
  operation: Operation,
  rule: `operation-${"added" | "removed" | "moved"}`,
  says: string,
): Finding {
  return finding(operation, rules[rule].request, rule, "operation", says);
}

const fullPaths = ({ prefixes, path }: Operation): string[] =>
  prefixes.length > 0 ? prefixes.map((prefix) => prefix + path) : [path];

function moved(was: Operation, is: Operation): Finding[] {
  const [from, to] = [fullPaths(was), fullPaths(is)];
  const stays = from.some((path) => to.map(pathShape).includes(pathShape(path)));
  if (stays || was.prefixes.length === 0 || is.prefixes.length === 0) return [];
  return [whole(was, "operation-moved", `moved from ${from[0]} to ${to[0]}`)];
}

// Surest first. Exact paths come before shapes for documents that have both /a/{id} and /a/{name}.
const keyings: ((operation: Operation) => string[])[] = [
  fullPaths,
  (operation) => fullPaths(operation).map(pathShape),
  ({ path }) => [pathShape(path)],
];

function match(base: Operation[], revision: Operation[]): Map<Operation, Operation> {
  const counterparts = new Map<Operation, Operation>();
  const free = new Set(revision);
  for (const keying of keyings) {
    const keysOf = (operation: Operation): string[] =>
      keying(operation).map((path) => `${operation.method} ${path}`);
    const index = new Map<string, Operation[]>();
    for (const is of free) for (const key of keysOf(is)) memo(index, key, () => []).push(is);
    for (const was of base.filter((operation) => !counterparts.has(operation))) {
      const is = keysOf(was)
        .flatMap((key) => index.get(key) ?? [])
        .find((candidate) => free.has(candidate));
      if (is && free.delete(is)) counterparts.set(was, is);
    }
  }
  return counterparts;
}
