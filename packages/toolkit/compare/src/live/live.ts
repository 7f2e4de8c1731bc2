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
 * Calls the read operations of a server and checks their responses against the spec.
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
  const visits = new Visits(model, client);
  const check = responseChecker(api);
  const result: Probed = { differences: [], checked: [], skipped: [] };
  // Side by side, so that a server that is down costs one round of retries and not one for each operation.
  const made = await Promise.all(wanted.map((operation) => visits.to(operation)));
  for (const visit of made) {
    const differences = differencesIn(visit, check);
    if (differences) {
      result.differences.push(...differences);
      result.checked.push(visit.operation);
    } else {
      const failed = wentWrong(visit, chosen !== undefined);
      result.skipped.push({ operationId: labelOf(visit.operation), reason: describe(visit), failed });
    }
  }
  const rawRoutes = chosen?.rawRoutes ?? [];
  result.skipped.push(
    ...rawRoutes.map((route) => ({ operationId: routeOf(route), reason: undescribed, failed: false })),
  );

  // A wrong base URL, token or client parameter looks like every route vanishing, so some operation must answer.
  const isScoped = ({ inputs }: Operation): boolean => inputs.some((input) => input.fromClient);
  const usedScope = made.some((visit) => !("skipped" in visit) && isScoped(visit.operation));
  for (const operation of result.checked.length > 0 ? new Set([...wanted, ...all]) : []) {
    if ((!usedScope || isScoped(operation)) && answered(await visits.to(operation))) return result;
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
function differencesIn(visit: Visit, check: ReturnType<typeof responseChecker>): Difference[] | undefined {
  if (!("status" in visit)) return undefined;
  const { status, operation, accepted, inDoubt } = visit;
  if (accepted || succeeded(status)) return check(operation, visit);
  return (status === 404 || isGone(status)) && !inDoubt ? [vanished(operation, status)] : undefined;
}

/** The scheme that a refused operation needs, if it takes only one that the other operations' token may not be. */
function schemeNeeded(visit: Visit): string | undefined {
  return "status" in visit && [401, 403].includes(visit.status) ? visit.operation.onlyScheme : undefined;
}

/**
 * A run over everything may meet a feature that the token has no right to, and reports a vanished supplier of ids as
 * a finding of its own. For an operation that the user named, both are failures.
 */
function wentWrong(visit: Visit, named: boolean): boolean {
  if ("skipped" in visit) return visit.suppliers?.some((supplier) => wentWrong(supplier, named)) ?? false;
  // The SDK itself may refuse an inferred id, as it does a path with a slash in it.
  if ("failure" in visit) return !(visit.inDoubt && visit.failure === "InputError");
  if (visit.inDoubt || schemeNeeded(visit)) return false;
  const { status } = visit;
  return named ? !answered(visit) : !(succeeded(status) || isGone(status) || [403, 404].includes(status));
}

function describe(visit: Visit): string {
  if ("skipped" in visit) return visit.skipped;
  if ("failure" in visit) return `the call failed with ${visit.failure}`;
  const answer = `the server answered ${visit.status}`;
  const scheme = schemeNeeded(visit);
  if (scheme) return `it needs the credential ${scheme}, and ${answer} to this token`;
  if (visit.inDoubt && [400, 404, 422].includes(visit.status))
    return `${answer} for ids that may be wrong or out of date`;
  return succeeded(visit.status) && !answered(visit) ? `${answer}, but not in JSON` : answer;
}
