import { flatten, isId, type Model, type Operation, placeholdersIn, typeOf } from "@codesec/model";
import type { Hooks, ResponseEvent } from "@codesec/runtime";
import type { Api } from "../api.ts";
import type { Difference } from "../findings/difference.ts";
import { type Finding, findingOf, identityOf } from "../findings/finding.ts";
import { plain } from "../report/escape.ts";
import { isGone, responseChecker, succeeded, vanished } from "./response.ts";

export interface DriftHookOptions {
  /**
   * Called once for each finding.
   * @default A line to `console.warn`
   */
  onFinding?: (finding: Finding) => unknown;
}

// A response keyed by data would otherwise grow the memory of a long-running program without end.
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
    const operation = operations.find((known) =>
      operationId === undefined ? serves(api.model, known, event) : known.name === operationId,
    );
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
        if (reported.has(identityOf(found)) || reported.size >= mostFindings) continue;
        reported.add(identityOf(found));
        report(findingOf(found)).catch(() => {});
      }
    },
  };
}

function warn({ severity, message }: Finding): void {
  console.warn(`codesec-drift: ${severity}: ${plain(message)}`);
}

/** For `client.GET` and `client.raw`, which name no operation. */
function serves(model: Model, route: Operation, { method, path }: ResponseEvent): boolean {
  const [wanted, given] = [route.path.split("/"), path.replace(/\?.*/s, "").split("/")];
  function fits(segment: string, index: number): boolean {
    const parameter = route.parameters.find(
      ({ name, in: place }) => place === "path" && segment === `{${name}}`,
    );
    if (!parameter) return segment.startsWith("{") || segment === given[index];
    const schema = flatten(model, parameter.schema);
    // A word in place of an id, as in /books/search, means a route that the spec does not describe.
    return !(isId(schema) || typeOf(schema) === "integer") || /\d/.test(given[index] ?? "");
  }
  return route.method === method.toUpperCase() && wanted.length === given.length && wanted.every(fits);
}
