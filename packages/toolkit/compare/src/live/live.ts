import type { Operation } from "@codesec/model";
import type { Client } from "@codesec/runtime";
import type { Api } from "../api.ts";
import { DriftError } from "../error.ts";
import { type Difference, labelOf, routeOf } from "../findings/difference.ts";
import { type Finding, findingOf } from "../findings/finding.ts";
import { type Selection, selectWithRawRoutes } from "../select/select.ts";
import { isGone, responseChecker, succeeded, vanished } from "./response.ts";
import { answered, type Visit, Visits, writes } from "./visits.ts";

export interface LiveOptions {
  /**
   * Check only these. Others are still called where they supply an id.
   * @example ["listBooks", "GET /books/{id}"]
   */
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
  /** False when there was no call to make, or one that the token is not meant for. Also for a 403, unless `operations` named it. */
  failed: boolean;
}

const undescribed = "the spec does not describe it; generate an SDK that does, and give its folder to --api";

/**
 * Calls the read operations of a deployment and checks their responses against the spec.
 * Rejects with a `DriftError` when it reached none of them.
 */
export async function checkLive(
  api: Api,
  client: Client,
  { operations }: LiveOptions = {},
): Promise<LiveResult> {
  const selection = operations && selectWithRawRoutes(api.model.operations, operations);
  const { differences, checked, skipped } = await probeOperations(api, client, selection);
  return { findings: differences.map(findingOf), checked: checked.map(labelOf), skipped };
}

interface Probed {
  differences: Difference[];
  checked: Operation[];
  skipped: Skipped[];
}

export async function probeOperations(
  api: Api,
  client: Client,
  chosen: Selection | undefined,
): Promise<Probed> {
  const { model } = api;
  const all = model.operations;
  const wanted = chosen?.operations ?? all;
  const visits = new Visits(client, api);
  const check = responseChecker(api);
  const result: Probed = { differences: [], checked: [], skipped: [] };
  // Side by side, so that a server that is down costs one round of retries and not one for each operation.
  const made = await Promise.all(wanted.map((operation) => visits.to(operation)));
  for (const operation of wanted) {
    const visit = await visits.to(operation);
    const [findings, operationId] = [findingsIn(visit, check), labelOf(operation)];
    if (findings) {
      result.differences.push(...findings);
      result.checked.push(operation);
    } else {
      const failed = !mayBeGone(visit) && wentWrong(visit, chosen !== undefined);
      result.skipped.push({ operationId, reason: describe(visit), failed });
    }
  }
  const rawRoutes = chosen?.rawRoutes ?? [];
  result.skipped.push(
    ...rawRoutes.map((route) => ({ operationId: routeOf(route), reason: undescribed, failed: false })),
  );

  // A wrong base URL, token or client parameter looks like every route vanishing, so one must answer.
  const isScoped = (route: Operation): boolean =>
    route.effect === "read" && route.inputs.some((input) => input.fromClient);
  const witnesses = wanted.some(isScoped) ? all.filter(isScoped) : all;
  const answering = new Set([...wanted.filter((operation) => witnesses.includes(operation)), ...witnesses]);
  for (const operation of result.checked.length > 0 ? answering : []) {
    if (answered(await visits.to(operation))) return result;
  }
  const reasons = [
    ...new Set([...made.map(describe), ...rawRoutes.map((route) => `${routeOf(route)}: ${undescribed}`)]),
  ].filter((reason, _, every) => reason !== writes || every.length === 1);
  const settings = ["base URL", ...(model.profile.clientParameters ?? []).map(({ name }) => name), "token"];
  throw new DriftError(
    `the probe reached nothing (${reasons.join("; ")}). It needs a read operation to check, and the right ` +
      `${new Intl.ListFormat("en-GB").format(settings)}. ${model.profile.advice?.[403] ?? ""}`.trimEnd(),
  );
}

/** Undefined where the visit proves nothing. */
function findingsIn(visit: Visit, check: ReturnType<typeof responseChecker>): Difference[] | undefined {
  if (!("status" in visit) || mayBeGone(visit)) return undefined;
  const { status, operation } = visit;
  if (succeeded(status)) return check(operation, visit);
  return status === 404 || isGone(status) ? [vanished(operation, status)] : undefined;
}

const mayBeGone = (visit: Visit): boolean => "status" in visit && visit.status === 404 && visit.mayBeStale;

/** The one scheme that a refused operation takes, where a token that serves the others may not do. */
function schemeNeeded(visit: Visit): string | undefined {
  return "status" in visit && [401, 403].includes(visit.status) ? visit.operation.onlyScheme : undefined;
}

/**
 * A run over everything may meet a feature that the token has no right to, and reports a vanished supplier of
 * ids itself. An operation that was asked for by name has no such excuse.
 */
function wentWrong(visit: Visit, named: boolean): boolean {
  if ("skipped" in visit) return visit.sources.some((source) => wentWrong(source, named));
  if ("failure" in visit) return true;
  if (schemeNeeded(visit)) return false;
  const { status } = visit;
  return named ? !answered(visit) : !(succeeded(status) || isGone(status) || [403, 404].includes(status));
}

function describe(visit: Visit): string {
  if ("skipped" in visit) return visit.skipped;
  if ("failure" in visit) return `the call failed with ${visit.failure}`;
  const answer = `the server answered ${visit.status}`;
  const scheme = schemeNeeded(visit);
  if (scheme) return `it needs the credential ${scheme}, and ${answer} to this token`;
  if (mayBeGone(visit)) return `${answer} for ids that may be out of date`;
  return succeeded(visit.status) && !answered(visit) ? `${answer}, but not in JSON` : answer;
}
