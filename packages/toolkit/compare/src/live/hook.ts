import { placeholdersIn } from "@codesec/model";
import type { Hooks, ResponseEvent } from "@codesec/runtime";
import type { Api } from "../api.ts";
import type { Difference } from "../findings/difference.ts";
import { type Finding, findingOf, identityOf } from "../findings/finding.ts";
import { plain } from "../report/escape.ts";
import { operationAt } from "../select/calls.ts";
import { isGone, responseChecker, succeeded, vanished } from "./response.ts";

export interface DriftHookOptions {
  /**
   * Called once for each finding.
   * @default A line to `console.warn`
   */
  onFinding?: (finding: Finding) => unknown;
}

// A response keyed by data would grow the memory of a long-running program without end, so the hook then starts afresh.
const mostFindings = 10_000;

/**
 * Checks an application's own responses against the spec, and never fails a call.
 *
 * @example
 * const client = createClient({ hooks: driftHook(api, { onFinding: (finding) => log.warn(finding) }) });
 */
export function driftHook(api: Api, { onFinding = warn }: DriftHookOptions = {}): Hooks {
  const { operations, profile } = api.model;
  const check = responseChecker(api);
  function differencesIn(event: ResponseEvent): Difference[] {
    const { operationId, status } = event;
    const operation =
      operationId === undefined
        ? operationAt(api.model, event.method, event.path)
        : operations.find(({ name }) => name === operationId);
    if (!operation) return [];
    if (succeeded(status)) return check(operation, event);
    const ofClient = profile.clientParameters?.map(({ name }) => name) ?? [];
    const namesRecord = placeholdersIn(operation.path).some((name) => !ofClient.includes(name));
    return isGone(status) || (status === 404 && !namesRecord) ? [vanished(operation, status)] : [];
  }
  const reported = new Set<string>();
  // Async, so that a reporter that throws or rejects costs only its own finding.
  const report = async (found: Finding): Promise<unknown> => onFinding(found);
  return {
    onResponse(event) {
      for (const found of differencesIn(event)) {
        if (reported.has(identityOf(found))) continue;
        if (reported.size >= mostFindings) reported.clear();
        reported.add(identityOf(found));
        report(findingOf(found)).catch(() => {});
      }
    },
  };
}

function warn({ severity, message }: Finding): void {
  console.warn(`codesec-drift: ${severity}: ${plain(message)}`);
}
