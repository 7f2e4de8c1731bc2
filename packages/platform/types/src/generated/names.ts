// Generated from the OpenAPI document by `npm run generate`. Do not edit.

import type { components, operations } from "./openapi.ts";

/** A status to filter projects by. The API also names `PROJECT_STATUS_UNSPECIFIED`, which the filter does not list. What each status means is not documented. */
export type ProjectStatus = components["schemas"]["ProjectStatus"];

/** Which projects to list. A field that is left out filters nothing. */
export type ProjectsFilter = components["schemas"]["ProjectsFilter"];

/** The kind of source code host. For a hosted git provider it is `SCM_TYPE_` followed by the provider's name. No list of values is published. */
export type ScmType = components["schemas"]["ScmType"];

/** A group of files that is scanned, normally a repository. */
export type Project = components["schemas"]["Project"];

/** What went wrong. Do not rely on this shape: a failure may come with any body, or none. */
export type ErrorBody = components["schemas"]["ErrorBody"];

/** Which projects a bulk edit changes. The server may read `false` and `0` as "not set", so a filter of only those may select every project. */
export type BulkEditFilters = components["schemas"]["BulkEditFilters"];

/** A project's managed scan settings. */
export type ManagedScans = components["schemas"]["ManagedScans"];

/** A project's AI scan settings. */
export type AiScans = components["schemas"]["AiScans"];

/** What a bulk edit does to each selected project. */
export type BulkEditChange = components["schemas"]["BulkEditChange"];

/** The kind of failure in a bulk edit. Other values may appear. */
export type UpdateErrorCode = components["schemas"]["UpdateErrorCode"];

/** Projects that a bulk edit could not change, and why. */
export type BulkEditFailure = components["schemas"]["BulkEditFailure"];

/** The scope of access that is authorized on a repository. Other values may appear. */
export type RepoScope = components["schemas"]["RepoScope"];

/** How far a scan has got. Other values may appear. */
export type ScanStatus = components["schemas"]["ScanStatus"];

/** Why an AI scan failed. Other values may appear. */
export type AiScanFailureReason = components["schemas"]["AiScanFailureReason"];

/** One scan of a repository. */
export type Scan = components["schemas"]["Scan"];

/** Files that each product ignores. */
export type ProductIgnoredFiles = components["schemas"]["ProductIgnoredFiles"];

/** A git ref of a repository, and the roles that it has. */
export type RepositoryRef = components["schemas"]["RepositoryRef"];

/** A repository's primary ref. */
export type PrimaryRef = components["schemas"]["PrimaryRef"];

/** A git ref, by id and name. */
export type NamedRef = components["schemas"]["NamedRef"];

/** A span in a file. Lines and columns are strings. */
export type SourceLocation = components["schemas"]["SourceLocation"];

/** Something that a supply-chain scan could not parse. */
export type ParserError = components["schemas"]["ParserError"];

/** What the repository's token may do. */
export type TokenScopes = components["schemas"]["TokenScopes"];

/** Where a cloud context came from. Other values may appear. */
export type CloudContextSource = components["schemas"]["CloudContextSource"];

/** What is known of the repository in the cloud. */
export type CloudContext = components["schemas"]["CloudContext"];

/** The full record of a project, as a sync returns it. Its ids are strings, where `Project` has integers. */
export type Repository = components["schemas"]["Repository"];

/** One package, and the versions of it to look for. */
export type PackageFilter = components["schemas"]["PackageFilter"];

/** Which dependencies to look for. */
export type DependencyFilter = components["schemas"]["DependencyFilter"];

/** A repository that contains dependencies. */
export type RepositorySummary = components["schemas"]["RepositorySummary"];

/** A lockfile that contains dependencies. */
export type LockfileSummary = components["schemas"]["LockfileSummary"];

/** One source of a suggested memory. */
export type SuggestionSource = components["schemas"]["SuggestionSource"];

/** A pre-analysis of how the memory changes verdicts. The counts are strings. */
export type PreanalysisCounts = components["schemas"]["PreanalysisCounts"];

/** A memory as a request gives it: guidance that reduces noise in findings. */
export type MemoryDraft = components["schemas"]["MemoryDraft"];

/** The stage that a memory is in. Only replies have it. Other values may appear. */
export type MemoryStage = components["schemas"]["MemoryStage"];

/** Stored guidance that reduces noise in findings. */
export type Memory = components["schemas"]["Memory"];

/** The AI work to do. */
export type CombinedTask = components["schemas"]["CombinedTask"];

/** Which issues a combined task covers. */
export type CombinedTaskFilter = components["schemas"]["CombinedTaskFilter"];

/** A span of time. */
export type TimePeriod = components["schemas"]["TimePeriod"];

/** What a report covers. */
export type ReportFilters = components["schemas"]["ReportFilters"];

/** The backlog in one span of time, by product. */
export type BacklogBucket = components["schemas"]["BacklogBucket"];

/** What the malware-protection summary covers. Of the report filters it uses only the period. */
export type MalwareSummaryFilters = components["schemas"]["MalwareSummaryFilters"];

/** Package malware-protection totals for one period. */
export type PeriodSummary = components["schemas"]["PeriodSummary"];

/** The kind of review comment content. Other values may appear. */
export type ReviewCommentContentType = components["schemas"]["ReviewCommentContentType"];

/** Product content for review comments, as a request gives it. */
export type ReviewCommentContentDraft = components["schemas"]["ReviewCommentContentDraft"];

/** A product of the platform. Other values may appear. */
export type ProductType = components["schemas"]["ProductType"];

/** Stored product content for review comments. */
export type ReviewCommentContent = components["schemas"]["ReviewCommentContent"];

/** A feature flag and its expiry. */
export type FeatureFlag = components["schemas"]["FeatureFlag"];

/** A user's role in an organization. Other values may appear. */
export type OrgRole = components["schemas"]["OrgRole"];

/** What is turned on for a deployment. */
export type DeploymentFeatures = components["schemas"]["DeploymentFeatures"];

/** The root object of an organization. Nearly every path is scoped by its id. */
export type Deployment = components["schemas"]["Deployment"];

/** A recorded answer to a company survey. */
export type SurveyResponse = components["schemas"]["SurveyResponse"];

/** A connection to an external ticket tracker. */
export type TicketingInstance = components["schemas"]["TicketingInstance"];

/** The kind of source that an authorized resource comes from. Other values may appear. */
export type AuthorizedSourceType = components["schemas"]["AuthorizedSourceType"];

/** An organization or deployment that is available to the caller. */
export type AuthorizedResource = components["schemas"]["AuthorizedResource"];

/** A piece of code that belongs to an issue. */
export type CodeSnippet = components["schemas"]["CodeSnippet"];

/** Whether the public source-code-host app is installed for a deployment. */
export type ScmAppStatus = components["schemas"]["ScmAppStatus"];

/** A tag for a deployment's repositories. Its field names are snake_case, unlike the rest of the API. */
export type DeploymentTag = components["schemas"]["DeploymentTag"];

/** How serious a notification is. Other values may appear. */
export type NotificationSeverity = components["schemas"]["NotificationSeverity"];

/** The state that a notification is in. Other values may appear. */
export type NotificationStatus = components["schemas"]["NotificationStatus"];

/** A notification shown in the web app. */
export type InAppNotification = components["schemas"]["InAppNotification"];

/** A registered notification webhook. Its secret is never returned. */
export type NotificationWebhook = components["schemas"]["NotificationWebhook"];

/** A deployment that a token can reach. */
export type DeploymentSummary = components["schemas"]["DeploymentSummary"];

/** What `listProjects` resolves to. */
export type ListProjectsResult = operations["listProjects"]["responses"][200]["content"]["application/json"];

/** What `listProjects.items` yields. */
export type ListProjectsItem = NonNullable<ListProjectsResult["projects"]>[number];

/** What `getProject` resolves to. */
export type GetProjectResult = operations["getProject"]["responses"][200]["content"]["application/json"];

/** What `bulkEditProjects` resolves to. */
export type BulkEditProjectsResult = operations["bulkEditProjects"]["responses"][200]["content"]["application/json"];

/** What `syncProject` resolves to. */
export type SyncProjectResult = operations["syncProject"]["responses"][202]["content"]["application/json"];

/** What `listDependencyRepositories` resolves to. */
export type ListDependencyRepositoriesResult = operations["listDependencyRepositories"]["responses"][200]["content"]["application/json"];

/** What `listDependencyRepositories.items` yields. */
export type ListDependencyRepositoriesItem = NonNullable<ListDependencyRepositoriesResult["repositorySummaries"]>[number];

/** What `listLockfiles` resolves to. */
export type ListLockfilesResult = operations["listLockfiles"]["responses"][200]["content"]["application/json"];

/** What `listLockfiles.items` yields. */
export type ListLockfilesItem = NonNullable<ListLockfilesResult["lockfileSummaries"]>[number];

/** What `createMemory` resolves to. */
export type CreateMemoryResult = operations["createMemory"]["responses"][200]["content"]["application/json"];

/** What `listSuggestedMemories` resolves to. */
export type ListSuggestedMemoriesResult = operations["listSuggestedMemories"]["responses"][200]["content"]["application/json"];

/** What `deleteMemory` resolves to. */
export type DeleteMemoryResult = operations["deleteMemory"]["responses"][200]["content"]["application/json"];

/** What `createCombinedTask` resolves to. */
export type CreateCombinedTaskResult = operations["createCombinedTask"]["responses"][200]["content"]["application/json"];

/** What `getBacklogByProduct` resolves to. */
export type GetBacklogByProductResult = operations["getBacklogByProduct"]["responses"][200]["content"]["application/json"];

/** What `getMalwareProtectionSummary` resolves to. */
export type GetMalwareProtectionSummaryResult = operations["getMalwareProtectionSummary"]["responses"][200]["content"]["application/json"];

/** What `createReviewCommentContent` resolves to. */
export type CreateReviewCommentContentResult = operations["createReviewCommentContent"]["responses"][200]["content"]["application/json"];

/** What `addDeploymentUser` resolves to. */
export type AddDeploymentUserResult = operations["addDeploymentUser"]["responses"][200]["content"]["application/json"];

/** What `submitSurveyResponse` resolves to. */
export type SubmitSurveyResponseResult = operations["submitSurveyResponse"]["responses"][200]["content"]["application/json"];

/** What `listTicketingInstances` resolves to. */
export type ListTicketingInstancesResult = operations["listTicketingInstances"]["responses"][200]["content"]["application/json"];

/** What `listAuthorizedResources` resolves to. */
export type ListAuthorizedResourcesResult = operations["listAuthorizedResources"]["responses"][200]["content"]["application/json"];

/** What `getIssueCodeSnippets` resolves to. */
export type GetIssueCodeSnippetsResult = operations["getIssueCodeSnippets"]["responses"][200]["content"]["application/json"];

/** What `getScmAppStatus` resolves to. */
export type GetScmAppStatusResult = operations["getScmAppStatus"]["responses"][200]["content"]["application/json"];

/** What `getDeploymentTag` resolves to. */
export type GetDeploymentTagResult = operations["getDeploymentTag"]["responses"][200]["content"]["application/json"];

/** What `deleteDeploymentTag` resolves to. */
export type DeleteDeploymentTagResult = operations["deleteDeploymentTag"]["responses"][200]["content"]["application/json"];

/** What `listUnreadNotifications` resolves to. */
export type ListUnreadNotificationsResult = operations["listUnreadNotifications"]["responses"][200]["content"]["application/json"];

/** What `listUnreadNotifications.items` yields. */
export type ListUnreadNotificationsItem = NonNullable<ListUnreadNotificationsResult["notifications"]>[number];

/** What `listNotificationWebhooks` resolves to. */
export type ListNotificationWebhooksResult = operations["listNotificationWebhooks"]["responses"][200]["content"]["application/json"];

/** What `listDeployments` resolves to. */
export type ListDeploymentsResult = operations["listDeployments"]["responses"][200]["content"]["application/json"];

/** The result of a bulk edit, which can fail in part. For another operation, `allowPartial` gives its own typed result. */
export type PartialResult = BulkEditProjectsResult;

/** The values that the spec lists for each enum. An open enum may have others. */
export const knownValues = {
  ProjectStatus: [
    "PROJECT_STATUS_SETUP",
    "PROJECT_STATUS_NOT_SETUP",
    "PROJECT_STATUS_ARCHIVED",
  ],
  UpdateErrorCode: ["UPDATE_ERROR_CODE_BAD_REQUEST"],
  RepoScope: ["REPO_SCOPE_READ_FINDING"],
  ScanStatus: ["SCAN_STATUS_RUNNING"],
  AiScanFailureReason: ["AI_SCAN_JOB_FAILURE_REASON_GIT_BRANCH_NOT_FOUND"],
  CloudContextSource: ["CLOUD_CONTEXT_SOURCE_MANUAL"],
  MemoryStage: ["AI_MEMORY_STAGE_LIVE"],
  ReviewCommentContentType: ["REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM"],
  ProductType: ["PRODUCT_SAST"],
  OrgRole: ["ORG_ROLE_ADMIN"],
  AuthorizedSourceType: ["simple"],
  NotificationSeverity: ["SEVERITY_INFO"],
  NotificationStatus: ["STATUS_DELIVERED"],
} as const;
