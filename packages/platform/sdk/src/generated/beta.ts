// Generated from the OpenAPI document by `npm run generate`. Do not edit.

import { operation, type TypedErrors } from "@codesec/runtime";
import type * as types from "@codesec/types";
import type { Client } from "@codesec/client";

/**
 * Get the backlog by product
 *
 * Reports the backlog over time, in buckets, with one figure each for code, supply chain and secrets.
 *
 * `POST /api/reporting/{deploymentId}/reports/backlog/by-product` (read)
 *
 * @beta The provider is still refining this, and tells its beta partners of breaking changes.
 *
 * @example
 * const { buckets } = await getBacklogByProduct(client, {
 *   filters: {
 *     timePeriod: {
 *       since: "2026-01-01T00:00:00Z",
 *       until: "2026-01-15T00:00:00Z",
 *     },
 *     tags: ["team:payments"],
 *   },
 * });
 * console.log(buckets);
 */
export const getBacklogByProduct = /* @__PURE__ */ operation<types.GetBacklogByProductInput, types.GetBacklogByProductResult, Client, TypedErrors<types.GetBacklogByProductErrors>>({
  id: "getBacklogByProduct",
  method: "POST",
  path: "/api/reporting/{deploymentId}/reports/backlog/by-product",
  effect: "read",
  body: {
    filters: {
      timePeriod: { since: "string", until: "string" },
      projects: ["string"],
      tags: ["string"],
      teams: ["string"],
      ruleIds: ["stringId"],
      findingCategories: ["string"],
      projectIds: ["stringId"],
    },
  },
  filters: ["filters"],
  envelopes: { "200": { lists: ["buckets"] } },
});

/**
 * Get the malware-protection summary
 *
 * Reports the totals of package malware-protection scans for a period, beside those of the previous period.
 *
 * `POST /api/reporting/{deploymentId}/reports/malware-firewall/summary` (read)
 *
 * @beta The provider is still refining this, and tells its beta partners of breaking changes.
 *
 * @example
 * const result = await getMalwareProtectionSummary(client, {
 *   filters: {
 *     timePeriod: {
 *       since: "2026-01-01T00:00:00Z",
 *       until: "2026-01-15T00:00:00Z",
 *     },
 *   },
 * });
 * console.log(result);
 */
export const getMalwareProtectionSummary = /* @__PURE__ */ operation<types.GetMalwareProtectionSummaryInput, types.GetMalwareProtectionSummaryResult, Client, TypedErrors<types.GetMalwareProtectionSummaryErrors>>({
  id: "getMalwareProtectionSummary",
  method: "POST",
  path: "/api/reporting/{deploymentId}/reports/malware-firewall/summary",
  effect: "read",
  body: { filters: { timePeriod: { since: "string", until: "string" } } },
  filters: ["filters"],
  envelopes: { "200": { objects: ["thisPeriod", "previousPeriod"] } },
});
