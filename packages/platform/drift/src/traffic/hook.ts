import { flatten, isId, placeholdersIn, typeOf } from "@codesec/model";
import type { Hooks, ResponseEvent } from "@codesec/runtime";
import { type Api, type ApiOptions, apiOf, type Callable } from "../api.ts";
import { type Finding, identity } from "../finding.ts";
import { plain } from "../report/escape.ts";
import { checkReply, isGone, succeeded, vanished } from "./reply.ts";

export interface DriftHookOptions extends ApiOptions {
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
export function driftHook({ onFinding = warn, api }: DriftHookOptions = {}): Hooks {
  const sdk = apiOf({ api });
  const reported = new Set<string>();
  // Async, so that a reporter that throws or rejects costs only its own finding.
  const report = async (found: Finding): Promise<unknown> => onFinding(found);
  return {
    onResponse(event) {
      for (const found of findingsIn(sdk, event)) {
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

function findingsIn({ model, operations }: Api, event: ResponseEvent): Finding[] {
  const { operationId, status, body } = event;
  const operation = operations.find((known) =>
    operationId === undefined ? serves(known, event) : known.route.name === operationId,
  );
  if (!operation) return [];
  if (succeeded(status)) return checkReply(model, operation, { status, body });
  const ofClient = model.profile.clientParameters?.map(({ name }) => name) ?? [];
  const namesRecord = placeholdersIn(operation.path).some((name) => !ofClient.includes(name));
  return isGone(status) || (status === 404 && !namesRecord) ? [vanished(operation, status)] : [];
}

/** For `client.GET` and `client.raw`, which name no operation. */
function serves({ route, contract }: Callable, { method, path }: ResponseEvent): boolean {
  const [wanted, given] = [route.path.split("/"), path.replace(/\?.*/s, "").split("/")];
  function fits(segment: string, index: number): boolean {
    const parameter = route.parameters.find(
      ({ name, in: place }) => place === "path" && segment === `{${name}}`,
    );
    if (!parameter) return segment.startsWith("{") || segment === given[index];
    const schema = flatten(contract, parameter.schema);
    // A word where an id is due, as in /books/search, is a route that the spec does not describe.
    return !(isId(schema) || typeOf(schema) === "integer") || /\d/.test(given[index] ?? "");
  }
  return route.method === method.toUpperCase() && wanted.length === given.length && wanted.every(fits);
}
