import type { Hooks, ResponseEvent } from "@codesec/client";
import { type Finding, identity } from "../finding.ts";
import { bundledOperations } from "../model/bundled.ts";
import { type Operation, placeholdersIn } from "../model/operation.ts";
import { plain } from "../report/escape.ts";
import { checkReply, isGone, succeeded, vanished } from "./reply.ts";

export interface DriftHookOptions {
  /** Called once for each finding. By default, findings go to `console.warn`. */
  onFinding?: (finding: Finding) => unknown;
}

// A reply keyed by data would otherwise grow the memory of a long-running program without end.
const mostFindings = 10_000;

/**
 * Checks an application's own replies against the spec, and never fails a call.
 *
 * @example
 * const client = createClient({ hooks: driftHook({ onFinding: (finding) => log.warn(finding) }) });
 */
export function driftHook({ onFinding = warn }: DriftHookOptions = {}): Hooks {
  const reported = new Set<string>();
  // Async, so that a reporter that throws or rejects costs only its own finding.
  const report = async (found: Finding): Promise<unknown> => onFinding(found);
  return {
    onResponse(event) {
      for (const found of findingsIn(event)) {
        if (reported.has(identity(found)) || reported.size >= mostFindings) continue;
        reported.add(identity(found));
        report(found).catch(() => {});
      }
    },
  };
}

function warn({ severity, message }: Finding): void {
  console.warn(`codesec-drift: ${severity}: ${plain(message)}`);
}

function findingsIn({ operationId, method, path, status, body }: ResponseEvent): Finding[] {
  const operation = bundledOperations().find((known) =>
    operationId === undefined ? serves(known, method, path) : known.id === operationId,
  );
  if (!operation) return [];
  if (succeeded(status)) return checkReply(operation, status, body);
  const namesRecord = placeholdersIn(operation.path).some((name) => name !== "deploymentId");
  return isGone(status) || (status === 404 && !namesRecord) ? [vanished(operation, status)] : [];
}

/** For `client.GET` and `client.raw`, which name no operation. */
function serves(operation: Operation, method: string, path: string): boolean {
  const [wanted, given] = [operation.path.split("/"), path.replace(/\?.*/s, "").split("/")];
  // A word where an id is due, as in /projects/search, is a route that the spec does not describe.
  const fits = (segment: string, index: number): boolean =>
    segment.endsWith("Id}")
      ? /\d/.test(given[index] ?? "")
      : segment.startsWith("{") || segment === given[index];
  return operation.method === method.toUpperCase() && wanted.length === given.length && wanted.every(fits);
}
