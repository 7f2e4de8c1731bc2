import * as stable from "@codesec/sdk";
import * as beta from "@codesec/sdk/beta";
import * as experimental from "@codesec/sdk/experimental";
import spec from "@codesec/types/openapi.json";

const since = new Date("2026-01-01T00:00:00Z");
const sinceText = "2026-01-01T00:00:00.000Z";

/** For each operation: an input, and the request line and body that the API expects for it in deployment 1. */
const CASES = {
  listProjects: [
    { pageSize: 2, filter: { names: ["api"] } },
    "POST /api/v2/deployments/1/projects/list",
    { pageSize: 2, filter: { names: ["api"] } },
  ],
  getProject: [{ projectId: 42 }, "GET /api/v2/deployments/1/projects/42"],
  bulkEditProjects: [
    {
      filters: { ids: [42, "43"], tagId: "5", lastScanSince: since },
      excludeIds: [44],
      change: { updateTags: true, tags: ["pci"] },
    },
    "PATCH /api/agent/deployments/1/repos/filtered",
    {
      deploymentId: "1",
      filters: { ids: ["42", "43"], tagId: 5, lastScanSince: sinceText },
      excludeIds: ["44"],
      change: { updateTags: true, tags: ["pci"] },
    },
  ],
  syncProject: [
    { repoId: 42 },
    "POST /api/agent/deployments/1/repos/42/_sync",
    { deploymentId: "1", repoId: "42" },
  ],
  listScannedProjects: [{ page: 2 }, "GET /api/v1/deployments/acme/projects?page=2"],
  addProjectTags: [
    { projectName: "web", tags: ["pci"] },
    "PUT /api/v1/deployments/acme/projects/web/tags",
    { tags: ["pci"] },
  ],
  removeProjectTags: [
    { projectName: "web", tags: ["pci", "old"] },
    "DELETE /api/v1/deployments/acme/projects/web/tags?tags=pci&tags=old",
  ],
  listDependencies: [
    { dependencyFilter: { ecosystem: ["npm"], transitivity: ["DIRECT"] } },
    "POST /api/v1/deployments/1/dependencies",
    { deploymentId: "1", dependencyFilter: { ecosystem: ["npm"], transitivity: ["DIRECT"] } },
  ],
  listDependencyRepositories: [
    { dependencyFilter: { repositoryId: ["42", 43], packageFilters: [{ name: "lodash" }] } },
    "POST /api/v1/deployments/1/dependencies/repositories",
    { deploymentId: "1", dependencyFilter: { repositoryId: [42, 43], packageFilters: [{ name: "lodash" }] } },
  ],
  listLockfiles: [
    { repositoryId: 42, dependencyFilter: { name: "lodash" } },
    "POST /api/sca/deployments/1/42/lockfiles",
    { deploymentId: "1", repositoryId: "42", dependencyFilter: { name: "lodash" } },
  ],
  listFindings: [
    { issue_type: "sca", severities: ["high", "critical"] },
    "GET /api/v1/deployments/acme/findings?issue_type=sca&severities=high&severities=critical",
  ],
  triageFindings: [
    { issue_type: "sast", issue_ids: ["1001"], new_triage_state: "ignored" },
    "POST /api/v1/deployments/acme/triage",
    { issue_type: "sast", issue_ids: [1001], new_triage_state: "ignored" },
  ],
  createSbomExport: [
    { repositoryId: 42 },
    "POST /api/v1/deployments/1/sbom/export",
    { deploymentId: "1", repositoryId: "42" },
  ],
  getSbomExport: [{ taskToken: "sbom-1" }, "GET /api/v1/deployments/1/sbom/export/sbom-1"],
  createMemory: [
    { memory: { content: "Test keys.", repositoryId: 42, projectTagId: "9" } },
    "POST /api/ai/deployments/1/memories",
    { deploymentId: "1", memory: { content: "Test keys.", repositoryId: "42", projectTagId: 9 } },
  ],
  listSuggestedMemories: [undefined, "GET /api/ai/deployments/1/memories/suggested"],
  deleteMemory: [{ memoryId: 301 }, "DELETE /api/ai/deployments/1/memories/301"],
  createCombinedTask: [
    { task: { issueIds: [1001] }, filter: { since } },
    "POST /api/ai/1/combined_task",
    { deploymentId: "1", task: { deploymentId: "1", issueIds: ["1001"] }, filter: { since: sinceText } },
  ],
  getBacklogByProduct: [
    { filters: { timePeriod: { since }, projectIds: [42] } },
    "POST /api/reporting/1/reports/backlog/by-product",
    { filters: { timePeriod: { since: sinceText }, projectIds: ["42"] } },
  ],
  getMalwareProtectionSummary: [undefined, "POST /api/reporting/1/reports/malware-firewall/summary", {}],
  createReviewCommentContent: [
    { reviewCommentProductContent: { content: "Ask us." } },
    "POST /api/deployments/1/scm_comment_product_content",
    { deploymentId: "1", reviewCommentProductContent: { content: "Ask us." } },
  ],
  addDeploymentUser: [undefined, "POST /api/agent/deployments/1/users", { deploymentId: "1" }],
  submitSurveyResponse: [
    { surveyName: "intro", data: { size: 5 } },
    "POST /api/survey/submit",
    { surveyName: "intro", data: { size: 5 } },
  ],
  listTicketingInstances: [undefined, "GET /api/notifications/deployments/1/ticketing/v2"],
  listAuthorizedResources: [undefined, "GET /api/auth/authorized_resources"],
  getIssueCodeSnippets: [{ issueId: 1001 }, "GET /api/agent/deployments/1/issues/v2/1001/code-snippets"],
  getScmAppStatus: [undefined, "GET /api/scm/deployments/1/scm_apps/public_gha"],
  getDeploymentTag: [{ repositoryTag: "team:web" }, "GET /api/agent/deployments/1/tags/team%3Aweb"],
  deleteDeploymentTag: [{ repositoryTag: "old" }, "DELETE /api/agent/deployments/1/tags/old"],
  listUnreadNotifications: [{ cursor: "n2" }, "GET /api/notifications/in-app/deployments/1?cursor=n2"],
  listNotificationWebhooks: [undefined, "GET /api/notification_webhooks/deployments/1/webhooks"],
  listDeployments: [undefined, "GET /api/v1/deployments"],
};

const functions = { ...experimental, ...beta, ...stable };

/** Every operation of the spec, with its function and its case. */
export const operations = Object.entries(spec.paths).flatMap(([path, item]) =>
  Object.values(item).map((source) => {
    const id = source.operationId;
    if (!CASES[id]) throw new Error(`Add a case for ${id} to packages/platform/sdk/test/support/cases.ts.`);
    const [input, line, body] = CASES[id];
    const [status, success] = Object.entries(source.responses)[0];
    const { example, schema } = success.content["application/json"];
    const run = functions[id];
    const call = (client, options) => run(client, input, options);
    return { id, path, source, input, line, body, status: Number(status), example, schema, run, call };
  }),
);

export const reads = operations.filter(({ source }) => source["x-effect"] === "read");
export const writes = operations.filter(({ source }) => source["x-effect"] === "write");
/** Those that are paginated by a cursor. */
export const paged = operations
  .filter(({ source }) => source["x-pagination"] && !source["x-pagination"].style)
  .map((each) => ({ ...each, ...each.source["x-pagination"] }));
