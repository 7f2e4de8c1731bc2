import type { Client } from "@codesec/client";
import { DriftError } from "../error.ts";
import { type Finding, routeOf } from "../finding.ts";
import { bundledOperations } from "../model/bundled.ts";
import type { Operation } from "../model/operation.ts";
import { selectOperations } from "../select/select.ts";
import { checkReply, isGone, succeeded, vanished } from "./reply.ts";
import { answered, type Visit, Visits, writes } from "./visits.ts";

export interface LiveOptions {
  /** Check only these. Others are still called where they supply an id. */
  operations?: readonly string[];
}

export interface LiveResult {
  findings: Finding[];
  /** The operations whose answer was judged. */
  checked: string[];
  skipped: Skipped[];
}

export interface Skipped {
  operationId: string;
  reason: string;
  /** False when there was no call to make, or no right to make one that `operations` did not name. */
  failed: boolean;
}

const isScoped = ({ isRead, path }: Operation): boolean => isRead && path.includes("{deploymentId}");

/**
 * Calls the read operations of a deployment and checks their replies against the spec.
 * Rejects with a `DriftError` when it reached none of them.
 */
export async function checkLive(client: Client, options: LiveOptions = {}): Promise<LiveResult> {
  const all = bundledOperations();
  const wanted = options.operations ? selectOperations(all, options.operations) : all;
  const visits = new Visits(client, all);
  const result: LiveResult = { findings: [], checked: [], skipped: [] };
  // Side by side, so that a server that is down costs one round of retries and not one for each operation.
  const made = await Promise.all(wanted.map((operation) => visits.to(operation)));
  for (const operation of wanted) {
    const verdict = judge(operation, await visits.to(operation), options.operations !== undefined);
    const operationId = operation.id ?? routeOf(operation);
    if (Array.isArray(verdict)) {
      result.findings.push(...verdict);
      result.checked.push(operationId);
    } else result.skipped.push({ operationId, ...verdict });
  }
  // A wrong base URL, token or deployment id looks like every route vanishing, so one must answer.
  const witnesses = wanted.some(isScoped) ? all.filter(isScoped) : all;
  const answering = new Set([...wanted.filter((operation) => witnesses.includes(operation)), ...witnesses]);
  for (const operation of result.checked.length > 0 ? answering : []) {
    if (answered(await visits.to(operation))) return result;
  }
  const reasons = [...new Set(made.map(describe))].filter(
    (reason, _, every) => reason !== writes || every.length === 1,
  );
  throw new DriftError(
    `the probe reached nothing (${reasons.join("; ")}). It needs a read operation to check, the right base URL ` +
      "and deployment id, and a token with Web API access.",
  );
}

function judge(operation: Operation, visit: Visit, named: boolean): Finding[] | Omit<Skipped, "operationId"> {
  const reason = describe(visit);
  if ("status" in visit) {
    const { status, body, mayBeStale } = visit;
    if (succeeded(status)) return checkReply(operation, status, body);
    if (status === 404 && mayBeStale)
      return { reason: `${reason} for ids that may be out of date`, failed: false };
    if (status === 404 || isGone(status)) return [vanished(operation, status)];
  }
  return { reason, failed: wentWrong(visit, named) };
}

/**
 * A run over everything may meet a feature that the token has no right to, and reports a vanished supplier of
 * ids itself. An operation that was asked for by name has no such excuse.
 */
function wentWrong(visit: Visit, named: boolean): boolean {
  if ("skipped" in visit) return visit.sources.some((source) => wentWrong(source, named));
  if ("failure" in visit) return true;
  const { status } = visit;
  return named ? !answered(visit) : !(succeeded(status) || isGone(status) || [403, 404].includes(status));
}

function describe(visit: Visit): string {
  if ("skipped" in visit) return visit.skipped;
  if ("failure" in visit) return `the call failed with ${visit.failure}`;
  return `the server answered ${visit.status}${succeeded(visit.status) && !answered(visit) ? ", but not in JSON" : ""}`;
}
