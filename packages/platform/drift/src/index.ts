import * as compare from "@codesec/compare";
import type { Client, Hooks } from "@codesec/runtime";
import { type ApiOptions, apiOf } from "./api.ts";

export { DriftError, diffDocuments, type Finding, type LiveResult } from "@codesec/compare";

export interface DocumentOptions extends compare.DocumentOptions, ApiOptions {}
export interface LiveOptions extends compare.LiveOptions, ApiOptions {}
export interface DriftHookOptions extends compare.DriftHookOptions, ApiOptions {}

/**
 * Where the provider's published documents differ from the spec that the SDK was generated from.
 * Rejects with a `DriftError` if one cannot be read.
 */
export async function checkProvider(
  documents: readonly string[],
  options: DocumentOptions = {},
): Promise<compare.Finding[]> {
  return compare.checkProvider(apiOf(options), documents, options);
}

/**
 * Calls the read operations of a deployment and checks their responses against the spec.
 * Rejects with a `DriftError` when it reached none of them.
 */
export async function checkLive(client: Client, options: LiveOptions = {}): Promise<compare.LiveResult> {
  return compare.checkLive(apiOf(options), client, options);
}

/**
 * Checks an application's own responses against the spec, and never fails a call.
 *
 * @example
 * const client = createClient({ hooks: driftHook({ onFinding: (finding) => log.warn(finding) }) });
 */
export function driftHook(options: DriftHookOptions = {}): Hooks {
  return compare.driftHook(apiOf(options), options);
}
