// Generated from the OpenAPI document by `npm run generate`. Do not edit.

import { bulkLimit, bulkOperation, bulkSelectors, cursorPaging, guards, idLists, operation, pageNumberPaging, pagedOperation, pathIds, patternGuards, requiredInputs, slashedPaths, type TypedErrors, type WaitMethod, waiting } from "@codesec/runtime";
import type * as types from "@codesec/types";
import type { Client } from "@codesec/client";

/**
 * List projects
 *
 * Lists the deployment's projects, a page at a time. The filter keeps projects by name, status and team assignment.
 *
 * `POST /api/v2/deployments/{deploymentId}/projects/list` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listProjects.items(client, {
 *   filter: {
 *     names: ["payments"],
 *     statuses: ["PROJECT_STATUS_SETUP"],
 *   },
 * })) {
 *   console.log(item);
 * }
 */
export const listProjects = /* @__PURE__ */ pagedOperation<types.ListProjectsInput, types.ListProjectsResult, types.ListProjectsItem, Client, TypedErrors<types.ListProjectsErrors>>({
  id: "listProjects",
  method: "POST",
  path: "/api/v2/deployments/{deploymentId}/projects/list",
  effect: "read",
  body: {
    pageSize: "number",
    pageToken: "stringId",
    filter: { assignedToTeams: "boolean", names: ["string"], statuses: ["string"] },
  },
  filters: ["filter"],
  envelopes: { "200": { lists: ["projects"], fields: ["pageToken"] } },
  pagination: {
    cursor: "pageToken",
    items: "projects",
    pageSize: ["pageSize", 1, 3000],
    in: "body",
  },
}, [cursorPaging]);

/**
 * Get a project
 *
 * Reads one project by its id: its name, tags, URL, branches and latest scan.
 *
 * `GET /api/v2/deployments/{deploymentId}/projects/{projectId}` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { project } = await getProject(client, { projectId: "42" });
 * console.log(project);
 */
export const getProject = /* @__PURE__ */ operation<types.GetProjectInput, types.GetProjectResult, Client, TypedErrors<types.GetProjectErrors>>({
  id: "getProject",
  method: "GET",
  path: "/api/v2/deployments/{deploymentId}/projects/{projectId}",
  effect: "read",
  envelopes: { "200": { objects: ["project"] } },
});

/**
 * Edit projects in bulk
 *
 * Changes the tags or scan settings of every project that the filters select. The edit can fail for some projects and still answer 200, with those failures in `errors`.
 *
 * `PATCH /api/agent/deployments/{deploymentId}/repos/filtered` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await bulkEditProjects(client, {
 *   filters: { ids: ["42", "43"] },
 *   change: { updateTags: true, tags: ["team:payments", "pci"] },
 * });
 * console.log(result);
 */
export const bulkEditProjects = /* @__PURE__ */ bulkOperation<types.BulkEditProjectsInput, types.BulkEditProjectsResult, Client, TypedErrors<types.BulkEditProjectsErrors>>({
  id: "bulkEditProjects",
  method: "PATCH",
  path: "/api/agent/deployments/{deploymentId}/repos/filtered",
  effect: "write",
  body: {
    deploymentId: "stringId",
    filters: {
      search: "string",
      codeAccess: "boolean",
      lastScanSince: "string",
      setup: "boolean",
      archived: "boolean",
      ids: ["stringId"],
      hasSmsSetup: "boolean",
      isScmRepository: "boolean",
      invertSearch: "boolean",
      isLocalScanProject: "boolean",
      tagId: "integerId",
    },
    excludeIds: ["stringId"],
    change: {
      updateTags: "boolean",
      tags: ["string"],
      managedScans: { diffScan: "boolean", numConfigs: "number", fullScan: "boolean" },
      aiScans: { fullScan: "boolean" },
    },
  },
  filters: ["filters"],
  guards: [{ field: "change.tags", switch: "updateTags" }],
  envelopes: { "200": { lists: ["updatedRepoIds", "errors"] } },
  bulk: { filter: "filters", modifiers: ["invertSearch"], errors: "errors" },
}, [guards]);

/**
 * Sync a project with its source code host
 *
 * Schedules a job that synchronises the project with its source code host. The 202 says that the job was accepted, not that it has run.
 *
 * `POST /api/agent/deployments/{deploymentId}/repos/{repoId}/_sync` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { repo } = await syncProject(client, { repoId: "42" });
 * console.log(repo);
 */
export const syncProject = /* @__PURE__ */ operation<types.SyncProjectInput, types.SyncProjectResult, Client, TypedErrors<types.SyncProjectErrors>>({
  id: "syncProject",
  method: "POST",
  path: "/api/agent/deployments/{deploymentId}/repos/{repoId}/_sync",
  effect: "write",
  body: { deploymentId: "stringId", repoId: "stringId" },
  envelopes: { "202": { objects: ["repo"] } },
});

/**
 * List projects with their last scan
 *
 * Lists the projects that are not archived, a page at a time, each with the time of its last scan. A project that was never scanned has no `latest_scan_at`.
 *
 * `GET /api/v1/deployments/{deploymentSlug}/projects` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listScannedProjects.items(client)) {
 *   console.log(item);
 * }
 */
export const listScannedProjects = /* @__PURE__ */ pagedOperation<types.ListScannedProjectsInput, types.ListScannedProjectsResult, types.ListScannedProjectsItem, Client, TypedErrors<types.ListScannedProjectsErrors>>({
  id: "listScannedProjects",
  method: "GET",
  path: "/api/v1/deployments/{deploymentSlug}/projects",
  effect: "read",
  query: { page: "number", page_size: "number" },
  envelopes: { "200": { lists: ["projects"] } },
  pagination: {
    style: "page",
    cursor: "page",
    firstPage: 0,
    items: "projects",
    pageSize: ["page_size", 1],
    in: "query",
  },
}, [pageNumberPaging]);

/**
 * Add tags to a project
 *
 * Adds tags to one project and keeps its others. A tag that is new is created. A CI scan replaces a project's tags if the repository's own configuration file lists some.
 *
 * `PUT /api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { project } = await addProjectTags(client, { projectName: "acme/payments-api", tags: ["pci"] });
 * console.log(project);
 */
export const addProjectTags = /* @__PURE__ */ operation<types.AddProjectTagsInput, types.AddProjectTagsResult, Client, TypedErrors<types.AddProjectTagsErrors>>({
  id: "addProjectTags",
  method: "PUT",
  path: "/api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags",
  effect: "write",
  slashed: ["projectName"],
  body: { tags: ["string"] },
  envelopes: { "200": { objects: ["project"] } },
}, [slashedPaths]);

/**
 * Remove tags from a project
 *
 * Removes tags from one project. Its other tags stay, and so do these tags on other projects.
 *
 * `DELETE /api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { project } = await removeProjectTags(client, { projectName: "acme/payments-api", tags: ["tier-1"] });
 * console.log(project);
 */
export const removeProjectTags = /* @__PURE__ */ operation<types.RemoveProjectTagsInput, types.RemoveProjectTagsResult, Client, TypedErrors<types.RemoveProjectTagsErrors>>({
  id: "removeProjectTags",
  method: "DELETE",
  path: "/api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags",
  effect: "write",
  query: { tags: ["string"] },
  slashed: ["projectName"],
  required: ["tags"],
  notEmpty: ["tags"],
  idLists: [],
  envelopes: { "200": { objects: ["project"] } },
}, [slashedPaths, requiredInputs, idLists]);

/**
 * List dependencies
 *
 * Lists each dependency with its name, version, ecosystem and place in a lockfile, a page at a time. Archived repositories take a second call, with `includeArchived`. Dependency search must be switched on for the deployment, and only full scans feed it.
 *
 * `POST /api/v1/deployments/{deploymentId}/dependencies` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listDependencies.items(client, {
 *   dependencyFilter: {
 *     packageFilters: [{ name: "lodash", exactNameMatch: true }],
 *     ecosystem: ["npm"],
 *   },
 * })) {
 *   console.log(item);
 * }
 */
export const listDependencies = /* @__PURE__ */ pagedOperation<types.ListDependenciesInput, types.ListDependenciesResult, types.ListDependenciesItem, Client, TypedErrors<types.ListDependenciesErrors>>({
  id: "listDependencies",
  method: "POST",
  path: "/api/v1/deployments/{deploymentId}/dependencies",
  effect: "read",
  body: {
    deploymentId: "stringId",
    dependencyFilter: {
      name: "string",
      version: "string",
      lockfilePath: "string",
      repositoryId: ["integerId"],
      license: ["string"],
      ecosystem: ["string"],
      transitivity: ["string"],
      includeArchived: "boolean",
      packageFilters: [
        {
          name: "string",
          versionLowerBound: "string",
          versionUpperBound: "string",
          exactVersion: "string",
          exactNameMatch: "boolean",
        },
      ],
    },
    cursor: "stringId",
    pageSize: "number",
  },
  filters: ["dependencyFilter"],
  guards: [
    {
      field: "dependencyFilter.version",
      refuse: [
        "^\\W|[^!-~]|[<>=*|,]|\\.\\.|^v?(\\d+\\.)*[xX+](\\.|$)",
        "must be one version: a range, operator or space matches nothing",
      ],
    },
    {
      field: "dependencyFilter.packageFilters.*.exactVersion",
      refuse: [
        "^\\W|[^!-~]|[<>=*|,]|\\.\\.|^v?(\\d+\\.)*[xX+](\\.|$)",
        "must be one version: a range, operator or space matches nothing",
      ],
    },
  ],
  envelopes: { "200": { lists: ["dependencies"], fields: ["hasMore", "cursor"] } },
  pagination: {
    cursor: "cursor",
    items: "dependencies",
    hasMore: "hasMore",
    pageSize: ["pageSize", 1, 10000],
    in: "body",
  },
}, [patternGuards, cursorPaging]);

/**
 * List repositories with dependencies
 *
 * Lists the repositories that contain dependencies, a page at a time. Filter by package and version to find who uses a package, then ask `listLockfiles` where. Archived repositories take a second call, with `includeArchived`.
 *
 * `POST /api/v1/deployments/{deploymentId}/dependencies/repositories` (read)
 *
 * The provider states no maturity level for this operation, so it takes the weakest promise.
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listDependencyRepositories.items(client, {
 *   dependencyFilter: {
 *     packageFilters: [{ name: "lodash", exactNameMatch: true }],
 *   },
 * })) {
 *   console.log(item);
 * }
 */
export const listDependencyRepositories = /* @__PURE__ */ pagedOperation<types.ListDependencyRepositoriesInput, types.ListDependencyRepositoriesResult, types.ListDependencyRepositoriesItem, Client, TypedErrors<types.ListDependencyRepositoriesErrors>>({
  id: "listDependencyRepositories",
  method: "POST",
  path: "/api/v1/deployments/{deploymentId}/dependencies/repositories",
  effect: "read",
  body: {
    cursor: "integerCursor",
    dependencyFilter: {
      name: "string",
      version: "string",
      lockfilePath: "string",
      repositoryId: ["integerId"],
      license: ["string"],
      ecosystem: ["string"],
      transitivity: ["string"],
      includeArchived: "boolean",
      packageFilters: [
        {
          name: "string",
          versionLowerBound: "string",
          versionUpperBound: "string",
          exactVersion: "string",
          exactNameMatch: "boolean",
        },
      ],
    },
    deploymentId: "stringId",
    pageSize: "number",
  },
  filters: ["dependencyFilter"],
  guards: [
    {
      field: "dependencyFilter.version",
      refuse: [
        "^\\W|[^!-~]|[<>=*|,]|\\.\\.|^v?(\\d+\\.)*[xX+](\\.|$)",
        "must be one version: a range, operator or space matches nothing",
      ],
    },
    {
      field: "dependencyFilter.packageFilters.*.exactVersion",
      refuse: [
        "^\\W|[^!-~]|[<>=*|,]|\\.\\.|^v?(\\d+\\.)*[xX+](\\.|$)",
        "must be one version: a range, operator or space matches nothing",
      ],
    },
  ],
  envelopes: { "200": { lists: ["repositorySummaries"], fields: ["cursor", "hasMore"] } },
  pagination: {
    cursor: "cursor",
    items: "repositorySummaries",
    hasMore: "hasMore",
    pageSize: ["pageSize", 1, 100],
    in: "body",
  },
}, [patternGuards, cursorPaging]);

/**
 * List a repository's lockfiles
 *
 * Lists the lockfiles of one repository that contain dependencies, a page at a time: all of them, or those that the filter keeps. An archived repository needs `includeArchived`.
 *
 * `POST /api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles` (read)
 *
 * The provider states no maturity level for this operation, so it takes the weakest promise.
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listLockfiles.items(client, {
 *   repositoryId: "42",
 *   dependencyFilter: {
 *     packageFilters: [{ name: "lodash", exactNameMatch: true }],
 *   },
 * })) {
 *   console.log(item);
 * }
 */
export const listLockfiles = /* @__PURE__ */ pagedOperation<types.ListLockfilesInput, types.ListLockfilesResult, types.ListLockfilesItem, Client, TypedErrors<types.ListLockfilesErrors>>({
  id: "listLockfiles",
  method: "POST",
  path: "/api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles",
  effect: "read",
  body: {
    deploymentId: "stringId",
    repositoryId: "stringId",
    dependencyFilter: {
      name: "string",
      version: "string",
      lockfilePath: "string",
      repositoryId: ["integerId"],
      license: ["string"],
      ecosystem: ["string"],
      transitivity: ["string"],
      includeArchived: "boolean",
      packageFilters: [
        {
          name: "string",
          versionLowerBound: "string",
          versionUpperBound: "string",
          exactVersion: "string",
          exactNameMatch: "boolean",
        },
      ],
    },
    cursor: "stringId",
    pageSize: "number",
  },
  filters: ["dependencyFilter"],
  guards: [
    {
      field: "dependencyFilter.version",
      refuse: [
        "^\\W|[^!-~]|[<>=*|,]|\\.\\.|^v?(\\d+\\.)*[xX+](\\.|$)",
        "must be one version: a range, operator or space matches nothing",
      ],
    },
    {
      field: "dependencyFilter.packageFilters.*.exactVersion",
      refuse: [
        "^\\W|[^!-~]|[<>=*|,]|\\.\\.|^v?(\\d+\\.)*[xX+](\\.|$)",
        "must be one version: a range, operator or space matches nothing",
      ],
    },
  ],
  envelopes: { "200": { lists: ["lockfileSummaries"], fields: ["hasMore", "cursor"] } },
  pagination: {
    cursor: "cursor",
    items: "lockfileSummaries",
    hasMore: "hasMore",
    pageSize: ["pageSize", 1, 100],
    in: "body",
  },
}, [patternGuards, cursorPaging]);

/**
 * List findings
 *
 * Lists the findings of one type, newest first, a page at a time: issues in code, or vulnerabilities in dependencies. Pages are numbered, so triaging while you iterate shifts them. Collect the ids first.
 *
 * `GET /api/v1/deployments/{deploymentSlug}/findings` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listFindings.items(client, { issue_type: "sca" })) {
 *   console.log(item);
 * }
 */
export const listFindings = /* @__PURE__ */ pagedOperation<types.ListFindingsInput, types.ListFindingsResult, types.ListFindingsItem, Client, TypedErrors<types.ListFindingsErrors>>({
  id: "listFindings",
  method: "GET",
  path: "/api/v1/deployments/{deploymentSlug}/findings",
  effect: "read",
  query: {
    issue_type: "string",
    status: "string",
    severities: ["string"],
    repos: ["string"],
    repository_ids: ["integerId"],
    ref: "string",
    since: "number",
    dedup: "boolean",
    rules: ["string"],
    categories: ["string"],
    confidence: "string",
    exposures: ["string"],
    transitivities: ["string"],
    is_malicious: "boolean",
    page: "number",
    page_size: "number",
  },
  required: ["issue_type"],
  notEmpty: [
    "severities",
    "repos",
    "repository_ids",
    "rules",
    "categories",
    "exposures",
    "transitivities",
  ],
  envelopes: { "200": { lists: ["findings"] } },
  pagination: {
    style: "page",
    cursor: "page",
    firstPage: 0,
    items: "findings",
    pageSize: ["page_size", 100, 3000],
    in: "query",
  },
}, [requiredInputs, pageNumberPaging]);

/**
 * Triage findings
 *
 * Marks findings as ignored (a false positive, say, or an acceptable risk), under review, being fixed or reopened, or adds a note to them. Select them by id or by filters. A selection wider than `limit` is done only in part. The same finding on other branches is triaged too.
 *
 * `POST /api/v1/deployments/{deploymentSlug}/triage` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await triageFindings(client, {
 *   issue_type: "sca",
 *   issue_ids: [1001],
 *   new_triage_state: "ignored",
 *   new_triage_reason: "false_positive",
 * });
 * console.log(result);
 */
export const triageFindings = /* @__PURE__ */ bulkOperation<types.TriageFindingsInput, types.TriageFindingsResult, Client, TypedErrors<types.TriageFindingsErrors>>({
  id: "triageFindings",
  method: "POST",
  path: "/api/v1/deployments/{deploymentSlug}/triage",
  effect: "write",
  body: {
    issue_type: "string",
    issue_ids: ["integerId"],
    new_triage_state: "string",
    new_triage_reason: "string",
    new_note: "string",
    repos: ["string"],
    project_tags: ["string"],
    rules: ["string"],
    severities: ["string"],
    categories: ["string"],
    dependencies: ["string"],
    ref: "string",
    status: "string",
    since: "string",
    limit: "number",
  },
  required: ["issue_type"],
  envelopes: { "200": { lists: ["triaged_issues"], required: ["num_triaged"] } },
  bulk: {
    selectors: [
      "issue_ids",
      "repos",
      "project_tags",
      "rules",
      "severities",
      "categories",
      "dependencies",
      "ref",
      "status",
      "since",
    ],
    changes: ["new_triage_state", "new_note"],
    limit: { input: "limit", default: 3000, count: "num_triaged", ids: "issue_ids" },
  },
}, [requiredInputs, bulkLimit, bulkSelectors]);

/**
 * Start an SBOM export
 *
 * Starts an export of one repository's software bill of materials. Give the `taskToken` to `getSbomExport`, and wait for it. This operation is rate-limited.
 *
 * `POST /api/v1/deployments/{deploymentId}/sbom/export` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { taskToken } = await createSbomExport(client, {
 *   repositoryId: "42",
 *   sbomOutputFormat: "SBOM_OUTPUT_FORMAT_JSON",
 * });
 * console.log(taskToken);
 */
export const createSbomExport = /* @__PURE__ */ operation<types.CreateSbomExportInput, types.CreateSbomExportResult, Client, TypedErrors<types.CreateSbomExportErrors>>({
  id: "createSbomExport",
  method: "POST",
  path: "/api/v1/deployments/{deploymentId}/sbom/export",
  effect: "write",
  body: {
    deploymentId: "stringId",
    repositoryId: "stringId",
    ref: "string",
    sbomOutputFormat: "string",
    formatVersion: { cyclonedxVersion: "string" },
  },
  envelopes: { "200": { required: ["taskToken"] } },
});

/**
 * Get an SBOM export
 *
 * Says whether an SBOM export has finished, and gives the link to its file. The link is signed and on another host, so never send it the API token.
 *
 * `GET /api/v1/deployments/{deploymentId}/sbom/export/{taskToken}` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await getSbomExport(client, { taskToken: "sbom-1" });
 * console.log(result);
 */
export const getSbomExport = /* @__PURE__ */ operation<types.GetSbomExportInput, types.GetSbomExportResult, Client, WaitMethod<types.GetSbomExportInput, types.GetSbomExportResult, Client> & TypedErrors<types.GetSbomExportErrors>>({
  id: "getSbomExport",
  method: "GET",
  path: "/api/v1/deployments/{deploymentId}/sbom/export/{taskToken}",
  effect: "read",
  envelopes: { "200": { required: ["status"], fields: ["errorMessage", "downloadUrl"] } },
  wait: {
    status: "status",
    done: ["SBOM_EXPORT_STATUS_COMPLETED"],
    failed: ["SBOM_EXPORT_STATUS_FAILED"],
    message: "errorMessage",
  },
}, [waiting]);

/**
 * Create a memory
 *
 * Stores guidance that reduces noise in findings. The response is the stored memory, with its stage.
 *
 * `POST /api/ai/deployments/{deploymentId}/memories` (write)
 *
 * The provider states no maturity level for this operation, so it takes the weakest promise.
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { memory } = await createMemory(client, {
 *   memory: {
 *     content: "Queries built with db.sql are parameterised, so they are not SQL injection.",
 *     repositoryId: "42",
 *     vulnerabilityClass: "SQL injection",
 *     pathPrefixes: ["src/db/"],
 *   },
 * });
 * console.log(memory);
 */
export const createMemory = /* @__PURE__ */ operation<types.CreateMemoryInput, types.CreateMemoryResult, Client, TypedErrors<types.CreateMemoryErrors>>({
  id: "createMemory",
  method: "POST",
  path: "/api/ai/deployments/{deploymentId}/memories",
  effect: "write",
  body: {
    memory: {
      id: "stringId",
      content: "string",
      ruleId: "stringId",
      ruleName: "string",
      repositoryId: "stringId",
      repositoryName: "string",
      createdBy: "string",
      vulnerabilityClass: "string",
      createdAt: "string",
      context: ["string"],
      pathPrefixes: ["string"],
      projectTagId: "integerId",
      suggestionSources: {
        sources: [
          {
            note: "string",
            createdBy: "string",
            sampleIssueId: "stringId",
            prCommentUrl: "string",
            reviewCommentId: "stringId",
            createdAt: "string",
          },
        ],
      },
      preanalysisCounts: {
        newlyTruePositive: "string",
        newlyFalsePositive: "string",
        remainsTruePositive: "string",
        remainsFalsePositive: "string",
      },
    },
    deploymentId: "stringId",
  },
  envelopes: { "200": { objects: ["memory"] } },
});

/**
 * List suggested memories
 *
 * Lists the memories that the platform suggests, with what led to each suggestion.
 *
 * `GET /api/ai/deployments/{deploymentId}/memories/suggested` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { memories } = await listSuggestedMemories(client);
 * console.log(memories);
 */
export const listSuggestedMemories = /* @__PURE__ */ operation<types.ListSuggestedMemoriesInput, types.ListSuggestedMemoriesResult, Client, TypedErrors<types.ListSuggestedMemoriesErrors>>({
  id: "listSuggestedMemories",
  method: "GET",
  path: "/api/ai/deployments/{deploymentId}/memories/suggested",
  effect: "read",
  envelopes: { "200": { lists: ["memories"] } },
});

/**
 * Delete a memory
 *
 * Deletes one memory by its id. The response is empty.
 *
 * `DELETE /api/ai/deployments/{deploymentId}/memories/{memoryId}` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * await deleteMemory(client, { memoryId: "301" });
 */
export const deleteMemory = /* @__PURE__ */ operation<types.DeleteMemoryInput, types.DeleteMemoryResult, Client, TypedErrors<types.DeleteMemoryErrors>>({
  id: "deleteMemory",
  method: "DELETE",
  path: "/api/ai/deployments/{deploymentId}/memories/{memoryId}",
  effect: "write",
  envelopes: { "200": { empty: true, fields: [] } },
});

/**
 * Create a combined AI task
 *
 * Creates a combined AI task from a description of the work and a filter on issues. Some of the work can fail to start and the call still answer 200, with those failures in `failures`.
 *
 * `POST /api/ai/{deploymentId}/combined_task` (write)
 *
 * The provider states no maturity level for this operation, so it takes the weakest promise.
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await createCombinedTask(client, {
 *   task: { issueIds: ["1001"], regenerate: true },
 *   filter: {
 *     repositoryIds: ["42"],
 *     onPrimaryBranch: true,
 *     since: "2026-01-01T00:00:00Z",
 *   },
 * });
 * console.log(result);
 */
export const createCombinedTask = /* @__PURE__ */ bulkOperation<types.CreateCombinedTaskInput, types.CreateCombinedTaskResult, Client, TypedErrors<types.CreateCombinedTaskErrors>>({
  id: "createCombinedTask",
  method: "POST",
  path: "/api/ai/{deploymentId}/combined_task",
  effect: "write",
  body: {
    deploymentId: "stringId",
    task: {
      deploymentId: "pathId",
      issueIds: ["stringId"],
      regenerate: "boolean",
      memory: {
        id: "stringId",
        content: "string",
        ruleId: "stringId",
        ruleName: "string",
        repositoryId: "stringId",
        repositoryName: "string",
        createdBy: "string",
        vulnerabilityClass: "string",
        createdAt: "string",
        context: ["string"],
        pathPrefixes: ["string"],
        projectTagId: "integerId",
        suggestionSources: {
          sources: [
            {
              note: "string",
              createdBy: "string",
              sampleIssueId: "stringId",
              prCommentUrl: "string",
              reviewCommentId: "stringId",
              createdAt: "string",
            },
          ],
        },
        preanalysisCounts: {
          newlyTruePositive: "string",
          newlyFalsePositive: "string",
          remainsTruePositive: "string",
          remainsFalsePositive: "string",
        },
      },
    },
    filter: {
      ids: ["stringId"],
      repositoryNames: ["string"],
      repositoryIds: ["stringId"],
      repositoryTags: ["string"],
      refs: ["string"],
      repositoryRefIds: ["stringId"],
      aiSensitivities: ["string"],
      teamNames: ["string"],
      policySlugs: ["string"],
      rules: ["string"],
      ruleIds: ["stringId"],
      rulesets: ["string"],
      categories: ["string"],
      dependencies: ["string"],
      cves: ["string"],
      issueParentIds: ["stringId"],
      secretTypes: ["string"],
      advisoryIds: ["stringId"],
      filePaths: ["string"],
      since: "string",
      until: "string",
      excludeHistorical: "boolean",
      onPrimaryBranch: "boolean",
      includeTicketed: "boolean",
      includeAiMemoryRendered: "boolean",
      includeArchived: "boolean",
      hasInFlightAutofixPr: "boolean",
      aiMemoryWillFlipVerdict: "string",
      aiMemoryReferenced: "string",
      aiMemoryRendered: "string",
      memoryIdInScope: "stringId",
    },
  },
  idLists: ["issueIds"],
  filters: ["filter"],
  envelopes: { "200": { fields: ["numAnalyzed", "groupId", "failures"] } },
  bulk: { filter: "filter", filterOptional: true, errors: "failures" },
}, [pathIds, idLists]);

/**
 * Create review comment content
 *
 * Stores product content, such as an addendum, for review comments on the source code host.
 *
 * `POST /api/deployments/{deploymentId}/scm_comment_product_content` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { reviewCommentProductContent } = await createReviewCommentContent(client, {
 *   reviewCommentProductContent: {
 *     contentType: "REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM",
 *     content: "Questions about this finding? Ask the security team.",
 *   },
 * });
 * console.log(reviewCommentProductContent);
 */
export const createReviewCommentContent = /* @__PURE__ */ operation<types.CreateReviewCommentContentInput, types.CreateReviewCommentContentResult, Client, TypedErrors<types.CreateReviewCommentContentErrors>>({
  id: "createReviewCommentContent",
  method: "POST",
  path: "/api/deployments/{deploymentId}/scm_comment_product_content",
  effect: "write",
  body: {
    deploymentId: "stringId",
    reviewCommentProductContent: {
      id: "stringId",
      contentType: "string",
      content: "string",
      productContent: "any",
    },
  },
  envelopes: { "200": { objects: ["reviewCommentProductContent"] } },
});

/**
 * Add a user to a deployment
 *
 * Adds a user to the deployment and returns the deployment. No request field beyond `deploymentId` is documented. It takes a signed-in user's JWT, not an API token.
 *
 * `POST /api/agent/deployments/{deploymentId}/users` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { deployment } = await addDeploymentUser(client);
 * console.log(deployment);
 */
export const addDeploymentUser = /* @__PURE__ */ operation<types.AddDeploymentUserInput, types.AddDeploymentUserResult, Client, TypedErrors<types.AddDeploymentUserErrors>>({
  id: "addDeploymentUser",
  method: "POST",
  path: "/api/agent/deployments/{deploymentId}/users",
  effect: "write",
  advice: {
    "401": "This takes a signed-in user's JWT, not an API token.",
    "403": "This takes a signed-in user's JWT, not an API token.",
  },
  body: { deploymentId: "stringId" },
  envelopes: { "200": { objects: ["deployment"] } },
});

/**
 * Submit a survey response
 *
 * Records an answer to a company survey. It is not scoped by a deployment. It takes a signed-in user's JWT, not an API token.
 *
 * `POST /api/survey/submit` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { response } = await submitSurveyResponse(client, {
 *   surveyName: "onboarding",
 *   data: { companySize: "500-1000", role: "security" },
 * });
 * console.log(response);
 */
export const submitSurveyResponse = /* @__PURE__ */ operation<types.SubmitSurveyResponseInput, types.SubmitSurveyResponseResult, Client, TypedErrors<types.SubmitSurveyResponseErrors>>({
  id: "submitSurveyResponse",
  method: "POST",
  path: "/api/survey/submit",
  effect: "write",
  advice: {
    "401": "This takes a signed-in user's JWT, not an API token.",
    "403": "This takes a signed-in user's JWT, not an API token.",
  },
  body: { surveyName: "string", data: "any" },
  envelopes: { "200": { objects: ["response"] } },
});

/**
 * List ticketing instances
 *
 * Lists the deployment's connections to external ticket trackers, with whether each is configured and still authorized.
 *
 * `GET /api/notifications/deployments/{deploymentId}/ticketing/v2` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { instances } = await listTicketingInstances(client);
 * console.log(instances);
 */
export const listTicketingInstances = /* @__PURE__ */ operation<types.ListTicketingInstancesInput, types.ListTicketingInstancesResult, Client, TypedErrors<types.ListTicketingInstancesErrors>>({
  id: "listTicketingInstances",
  method: "GET",
  path: "/api/notifications/deployments/{deploymentId}/ticketing/v2",
  effect: "read",
  envelopes: { "200": { lists: ["instances"] } },
});

/**
 * List authorized resources
 *
 * Lists the organizations and deployments that are available to the caller. It takes a signed-in user's JWT, not an API token. With an API token, use `listDeployments`.
 *
 * `GET /api/auth/authorized_resources` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await listAuthorizedResources(client);
 * console.log(result);
 */
export const listAuthorizedResources = /* @__PURE__ */ operation<types.ListAuthorizedResourcesInput, types.ListAuthorizedResourcesResult, Client, TypedErrors<types.ListAuthorizedResourcesErrors>>({
  id: "listAuthorizedResources",
  method: "GET",
  path: "/api/auth/authorized_resources",
  effect: "read",
  advice: {
    "401": "This takes a signed-in user's JWT, not an API token.",
    "403": "This takes a signed-in user's JWT, not an API token.",
  },
  envelopes: { "200": { lists: ["current", "joinable", "scm"] } },
});

/**
 * Get an issue's code snippets
 *
 * Reads the pieces of code that belong to one issue, each with the path of its file.
 *
 * `GET /api/agent/deployments/{deploymentId}/issues/v2/{issueId}/code-snippets` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { codeSnippets } = await getIssueCodeSnippets(client, { issueId: "1001" });
 * console.log(codeSnippets);
 */
export const getIssueCodeSnippets = /* @__PURE__ */ operation<types.GetIssueCodeSnippetsInput, types.GetIssueCodeSnippetsResult, Client, TypedErrors<types.GetIssueCodeSnippetsErrors>>({
  id: "getIssueCodeSnippets",
  method: "GET",
  path: "/api/agent/deployments/{deploymentId}/issues/v2/{issueId}/code-snippets",
  effect: "read",
  envelopes: { "200": { lists: ["codeSnippets"] } },
});

/**
 * Get the source-code-host app's status
 *
 * Tells whether the public source-code-host app is installed for the deployment, and in which namespace. It takes a signed-in user's JWT, not an API token.
 *
 * `GET /api/scm/deployments/{deploymentId}/scm_apps/public_gha` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await getScmAppStatus(client);
 * console.log(result);
 */
export const getScmAppStatus = /* @__PURE__ */ operation<types.GetScmAppStatusInput, types.GetScmAppStatusResult, Client, TypedErrors<types.GetScmAppStatusErrors>>({
  id: "getScmAppStatus",
  method: "GET",
  path: "/api/scm/deployments/{deploymentId}/scm_apps/public_gha",
  effect: "read",
  advice: {
    "401": "This takes a signed-in user's JWT, not an API token.",
    "403": "This takes a signed-in user's JWT, not an API token.",
  },
  envelopes: { "200": { required: ["deploymentId"], fields: ["namespace", "installed"] } },
});

/**
 * Get a deployment tag
 *
 * Reads one of the deployment's repository tags by its name.
 *
 * `GET /api/agent/deployments/{deploymentId}/tags/{repositoryTag}` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const result = await getDeploymentTag(client, { repositoryTag: "team:payments" });
 * console.log(result);
 */
export const getDeploymentTag = /* @__PURE__ */ operation<types.GetDeploymentTagInput, types.GetDeploymentTagResult, Client, TypedErrors<types.GetDeploymentTagErrors>>({
  id: "getDeploymentTag",
  method: "GET",
  path: "/api/agent/deployments/{deploymentId}/tags/{repositoryTag}",
  effect: "read",
  envelopes: { "200": { required: ["repository_tag"], fields: ["deployment_id"] } },
});

/**
 * Delete a deployment tag
 *
 * Deletes one of the deployment's repository tags by its name. The response is empty.
 *
 * `DELETE /api/agent/deployments/{deploymentId}/tags/{repositoryTag}` (write)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * await deleteDeploymentTag(client, { repositoryTag: "team:payments" });
 */
export const deleteDeploymentTag = /* @__PURE__ */ operation<types.DeleteDeploymentTagInput, types.DeleteDeploymentTagResult, Client, TypedErrors<types.DeleteDeploymentTagErrors>>({
  id: "deleteDeploymentTag",
  method: "DELETE",
  path: "/api/agent/deployments/{deploymentId}/tags/{repositoryTag}",
  effect: "write",
  envelopes: { "200": { empty: true, fields: [] } },
});

/**
 * List unread notifications
 *
 * Lists the caller's unread in-app notifications, a page at a time.
 *
 * `GET /api/notifications/in-app/deployments/{deploymentId}` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * for await (const item of listUnreadNotifications.items(client)) {
 *   console.log(item);
 * }
 */
export const listUnreadNotifications = /* @__PURE__ */ pagedOperation<types.ListUnreadNotificationsInput, types.ListUnreadNotificationsResult, types.ListUnreadNotificationsItem, Client, TypedErrors<types.ListUnreadNotificationsErrors>>({
  id: "listUnreadNotifications",
  method: "GET",
  path: "/api/notifications/in-app/deployments/{deploymentId}",
  effect: "read",
  query: { cursor: "stringId" },
  envelopes: { "200": { lists: ["notifications"], fields: ["cursor"] } },
  pagination: { cursor: "cursor", items: "notifications", in: "query" },
}, [cursorPaging]);

/**
 * List notification webhooks
 *
 * Lists the deployment's notification webhooks. The response says whether each has a secret, but never gives it. It takes a signed-in user's JWT, not an API token.
 *
 * `GET /api/notification_webhooks/deployments/{deploymentId}/webhooks` (read)
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { webhooks } = await listNotificationWebhooks(client);
 * console.log(webhooks);
 */
export const listNotificationWebhooks = /* @__PURE__ */ operation<types.ListNotificationWebhooksInput, types.ListNotificationWebhooksResult, Client, TypedErrors<types.ListNotificationWebhooksErrors>>({
  id: "listNotificationWebhooks",
  method: "GET",
  path: "/api/notification_webhooks/deployments/{deploymentId}/webhooks",
  effect: "read",
  advice: {
    "401": "This takes a signed-in user's JWT, not an API token.",
    "403": "This takes a signed-in user's JWT, not an API token.",
  },
  envelopes: { "200": { lists: ["webhooks"] } },
});

/**
 * List deployments
 *
 * Lists the deployments that the token can reach. It needs no deployment id, so use it to find yours.
 *
 * `GET /api/v1/deployments` (read)
 *
 * The provider states no maturity level for this operation, so it takes the weakest promise.
 *
 * @experimental The provider may change or remove this without notice.
 *
 * @example
 * const { deployments } = await listDeployments(client);
 * console.log(deployments);
 */
export const listDeployments = /* @__PURE__ */ operation<types.ListDeploymentsInput, types.ListDeploymentsResult, Client, TypedErrors<types.ListDeploymentsErrors>>({
  id: "listDeployments",
  method: "GET",
  path: "/api/v1/deployments",
  effect: "read",
  envelopes: { "200": { lists: ["deployments"] } },
});
