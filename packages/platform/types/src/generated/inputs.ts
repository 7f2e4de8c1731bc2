// Generated from the OpenAPI document by `npm run generate`. Do not edit.

/** What `listProjects` takes. */
export interface ListProjectsInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /**
   * How many projects a page holds at most.
   *
   * Must be at least 1 and at most 3000.
   *
   * @default 100
   */
  pageSize?: number | undefined;
  /**
   * The `pageToken` of the previous reply. Empty asks for the first page.
   *
   * @default ""
   */
  pageToken?: string | number | undefined;
  /** Which projects to list. A field that is left out filters nothing. */
  filter?: ProjectsFilterInput | undefined;
}

/** What `getProject` takes. */
export interface GetProjectInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The project's id, from `listProjects`. */
  projectId: string | number;
}

/** What `bulkEditProjects` takes. */
export interface BulkEditProjectsInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** Which projects a bulk edit changes. The server may read `false` and `0` as "not set", so a filter of only those may select every project. */
  filters?: BulkEditFiltersInput | undefined;
  /** Projects to leave alone even when the filters select them. */
  excludeIds?: ReadonlyArray<string | number> | undefined;
  /** What a bulk edit does to each selected project. */
  change: BulkEditChangeInput;
}

/** What `syncProject` takes. */
export interface SyncProjectInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The id of the project to synchronise. */
  repoId: string | number;
}

/** What `listDependencyRepositories` takes. */
export interface ListDependencyRepositoriesInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The `cursor` of the previous reply. Leave it out for the first page. */
  cursor?: string | number | undefined;
  /** Which dependencies to look for. */
  dependencyFilter?: DependencyFilterInput | undefined;
  /**
   * How many repositories a page holds at most.
   *
   * Must be at least 1 and at most 100.
   *
   * @default 5
   */
  pageSize?: number | undefined;
}

/** What `listLockfiles` takes. */
export interface ListLockfilesInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The repository's id, which is its project's id. */
  repositoryId: string | number;
  /** Which dependencies to look for. */
  dependencyFilter?: DependencyFilterInput | undefined;
  /** The `cursor` of the previous reply. Leave it out for the first page. */
  cursor?: string | number | undefined;
  /**
   * How many lockfiles a page holds at most.
   *
   * Must be at least 1 and at most 100.
   *
   * @default 5
   */
  pageSize?: number | undefined;
}

/** What `createMemory` takes. */
export interface CreateMemoryInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** A memory as a request gives it: guidance that reduces noise in findings. */
  memory: MemoryDraftInput;
}

/** What `listSuggestedMemories` takes. */
export interface ListSuggestedMemoriesInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
}

/** What `deleteMemory` takes. */
export interface DeleteMemoryInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The memory's id. */
  memoryId: string | number;
}

/** What `createCombinedTask` takes. */
export interface CreateCombinedTaskInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The AI work to do. */
  task?: CombinedTaskInput | undefined;
  /** Which issues a combined task covers. */
  filter?: CombinedTaskFilterInput | undefined;
}

/** What `getBacklogByProduct` takes. */
export interface GetBacklogByProductInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** What a report covers. */
  filters?: ReportFiltersInput | undefined;
}

/** What `getMalwareProtectionSummary` takes. */
export interface GetMalwareProtectionSummaryInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** What the malware-protection summary covers. Of the report filters it uses only the period. */
  filters?: MalwareSummaryFiltersInput | undefined;
}

/** What `createReviewCommentContent` takes. */
export interface CreateReviewCommentContentInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** Product content for review comments, as a request gives it. */
  reviewCommentProductContent: ReviewCommentContentDraftInput;
}

/** What `addDeploymentUser` takes. */
export interface AddDeploymentUserInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
}

/** What `submitSurveyResponse` takes. */
export interface SubmitSurveyResponseInput {
  /** The survey to answer. */
  surveyName: string;
  /** The answers, in whatever form the survey uses. */
  data?: object | undefined;
}

/** What `listTicketingInstances` takes. */
export interface ListTicketingInstancesInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
}

/** What `listAuthorizedResources` takes. */
export type ListAuthorizedResourcesInput = Record<string, never>;

/** What `getIssueCodeSnippets` takes. */
export interface GetIssueCodeSnippetsInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The issue's id. */
  issueId: string | number;
}

/** What `getScmAppStatus` takes. */
export interface GetScmAppStatusInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
}

/** What `getDeploymentTag` takes. */
export interface GetDeploymentTagInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The tag, as it appears in a project's `tags`. */
  repositoryTag: string;
}

/** What `deleteDeploymentTag` takes. */
export interface DeleteDeploymentTagInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The tag, as it appears in a project's `tags`. */
  repositoryTag: string;
}

/** What `listUnreadNotifications` takes. */
export interface ListUnreadNotificationsInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The `cursor` of the previous reply. Leave it out for the first page. */
  cursor?: string | number | undefined;
}

/** What `listNotificationWebhooks` takes. */
export interface ListNotificationWebhooksInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
}

/** What `listDeployments` takes. */
export type ListDeploymentsInput = Record<string, never>;

/** Which projects to list. A field that is left out filters nothing. */
export interface ProjectsFilterInput {
  /** `true` keeps projects with at least one non-default team. `false` keeps those with only default teams, or none. */
  assignedToTeams?: boolean | undefined;
  /** Keeps projects whose name contains any of these substrings. */
  names?: ReadonlyArray<string> | undefined;
  /** Keeps projects that have any of these statuses. */
  statuses?: ReadonlyArray<"PROJECT_STATUS_SETUP" | "PROJECT_STATUS_NOT_SETUP" | "PROJECT_STATUS_ARCHIVED"> | undefined;
}

/** Which projects a bulk edit changes. The server may read `false` and `0` as "not set", so a filter of only those may select every project. */
export interface BulkEditFiltersInput {
  /** Text to search projects by. */
  search?: string | undefined;
  /** Selects by whether the platform can read the code. */
  codeAccess?: boolean | undefined;
  /** Selects by a last scan since this time. */
  lastScanSince?: string | Date | undefined;
  /** Selects by whether the project is set up. */
  setup?: boolean | undefined;
  /** Selects by whether the project is archived. */
  archived?: boolean | undefined;
  /** Selects the projects with these ids. */
  ids?: ReadonlyArray<string | number> | undefined;
  /** Selects by whether the project has an SMS set-up. The abbreviation is not documented. */
  hasSmsSetup?: boolean | undefined;
  /** Selects by whether the project is a repository on a source code host. */
  isScmRepository?: boolean | undefined;
  /** Inverts `search`. It selects nothing by itself. */
  invertSearch?: boolean | undefined;
  /** Selects by whether the project comes from local scans. */
  isLocalScanProject?: boolean | undefined;
  /** Selects by the id of a tag. */
  tagId?: string | number | undefined;
}

/** What a bulk edit does to each selected project. */
export interface BulkEditChangeInput {
  /** Whether to update the tags from `tags`. Without it, `tags` is ignored. */
  updateTags?: boolean | undefined;
  /** The tags for `updateTags`. Whether they replace or add to a project's tags is not documented, so include those that must stay. */
  tags?: ReadonlyArray<string> | undefined;
  /** A project's managed scan settings. */
  managedScans?: ManagedScansInput | undefined;
  /** A project's AI scan settings. */
  aiScans?: AiScansInput | undefined;
}

/** A project's managed scan settings. */
export interface ManagedScansInput {
  /** Whether managed diff scans are on. */
  diffScan?: boolean | undefined;
  /** The number of managed scan configurations. */
  numConfigs?: number | undefined;
  /** Whether managed full scans are on. */
  fullScan?: boolean | undefined;
}

/** A project's AI scan settings. */
export interface AiScansInput {
  /** Whether AI full scans are on. */
  fullScan?: boolean | undefined;
}

/** Which dependencies to look for. */
export interface DependencyFilterInput {
  /** A package name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells it. */
  name?: string | undefined;
  /** One version of the package. Go's versions are stored without their `v`, and Composer's with it. */
  version?: string | undefined;
  /** The path of a lockfile. */
  lockfilePath?: string | undefined;
  /** The repositories to look in, by project id. */
  repositoryId?: ReadonlyArray<string | number> | undefined;
  /** The licenses to look for. */
  license?: ReadonlyArray<string> | undefined;
  /** `true` selects **only** archived repositories. Left out, it selects only the others. To cover every repository, ask both ways. */
  includeArchived?: boolean | undefined;
  /** Packages to look for, each with its own versions. How several filters combine, and how many are read, is not documented. */
  packageFilters?: ReadonlyArray<PackageFilterInput> | undefined;
}

/** One package, and the versions of it to look for. */
export interface PackageFilterInput {
  /** The package's name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells it. */
  name?: string | undefined;
  /** The lower bound on its version. It may carry an operator, as in `>1.0.0`. */
  versionLowerBound?: string | undefined;
  /** The upper bound on its version. It may carry an operator, as in `<=2.0.0`. */
  versionUpperBound?: string | undefined;
  /** One exact version, with no operator or wildcard. For a range, use the bounds. Go's versions are stored without their `v`, and Composer's with it. */
  exactVersion?: string | undefined;
  /** Whether `name` must match the package's name exactly. */
  exactNameMatch?: boolean | undefined;
}

/** A memory as a request gives it: guidance that reduces noise in findings. */
export interface MemoryDraftInput {
  /** The memory's id. */
  id?: string | number | undefined;
  /** The guidance itself. */
  content?: string | undefined;
  /** The id of the rule that it is about. */
  ruleId?: string | number | undefined;
  /** The name of that rule. */
  ruleName?: string | undefined;
  /** The id of the repository that it is about. */
  repositoryId?: string | number | undefined;
  /** The name of that repository. */
  repositoryName?: string | undefined;
  /** Who created it. */
  createdBy?: string | undefined;
  /** The class of vulnerability that it is about. */
  vulnerabilityClass?: string | undefined;
  /** When it was created. */
  createdAt?: string | Date | undefined;
  /** Context that goes with the guidance. */
  context?: ReadonlyArray<string> | undefined;
  /** The path prefixes that it is about. */
  pathPrefixes?: ReadonlyArray<string> | undefined;
  /** The id of the project tag that it is about. */
  projectTagId?: string | number | undefined;
  /** What led to the memory being suggested. */
  suggestionSources?: {
    /** One entry for each source. */
    sources?: ReadonlyArray<SuggestionSourceInput> | undefined;
  } | undefined;
  /** A pre-analysis of how the memory changes verdicts. The counts are strings. */
  preanalysisCounts?: PreanalysisCountsInput | undefined;
}

/** One source of a suggested memory. */
export interface SuggestionSourceInput {
  /** The source's note. */
  note?: string | undefined;
  /** Who created the source. */
  createdBy?: string | undefined;
  /** The id of a sample issue. */
  sampleIssueId?: string | number | undefined;
  /** A link to the pull request comment. */
  prCommentUrl?: string | undefined;
  /** The id of the review comment. */
  reviewCommentId?: string | number | undefined;
  /** When the source was created. */
  createdAt?: string | Date | undefined;
}

/** A pre-analysis of how the memory changes verdicts. The counts are strings. */
export interface PreanalysisCountsInput {
  /** How many become true positives. */
  newlyTruePositive?: string | undefined;
  /** How many become false positives. */
  newlyFalsePositive?: string | undefined;
  /** How many stay true positives. */
  remainsTruePositive?: string | undefined;
  /** How many stay false positives. */
  remainsFalsePositive?: string | undefined;
}

/** The AI work to do. */
export interface CombinedTaskInput {
  /** The ids of the issues to work on. */
  issueIds?: ReadonlyArray<string | number> | undefined;
  /** Whether to generate results again. */
  regenerate?: boolean | undefined;
  /** A memory for the task. */
  memory?: MemoryDraftInput | undefined;
}

/** Which issues a combined task covers. */
export interface CombinedTaskFilterInput {
  /** Selects by id. */
  ids?: ReadonlyArray<string | number> | undefined;
  /** Selects by repository name. */
  repositoryNames?: ReadonlyArray<string> | undefined;
  /** Selects by repository id. */
  repositoryIds?: ReadonlyArray<string | number> | undefined;
  /** Selects by repository tag. */
  repositoryTags?: ReadonlyArray<string> | undefined;
  /** Selects by git ref. */
  refs?: ReadonlyArray<string> | undefined;
  /** Selects by the id of a repository's ref. */
  repositoryRefIds?: ReadonlyArray<string | number> | undefined;
  /** Selects by AI sensitivity. */
  aiSensitivities?: ReadonlyArray<string> | undefined;
  /** Selects by team name. */
  teamNames?: ReadonlyArray<string> | undefined;
  /** Selects by policy slug. */
  policySlugs?: ReadonlyArray<string> | undefined;
  /** Selects by rule. */
  rules?: ReadonlyArray<string> | undefined;
  /** Selects by rule id. */
  ruleIds?: ReadonlyArray<string | number> | undefined;
  /** Selects by ruleset. */
  rulesets?: ReadonlyArray<string> | undefined;
  /** Selects by category. */
  categories?: ReadonlyArray<string> | undefined;
  /** Selects by dependency. */
  dependencies?: ReadonlyArray<string> | undefined;
  /** Selects by CVE. */
  cves?: ReadonlyArray<string> | undefined;
  /** Selects by the id of an issue's parent. */
  issueParentIds?: ReadonlyArray<string | number> | undefined;
  /** Selects by type of secret. */
  secretTypes?: ReadonlyArray<string> | undefined;
  /** Selects by advisory id. */
  advisoryIds?: ReadonlyArray<string | number> | undefined;
  /** Selects by file path. */
  filePaths?: ReadonlyArray<string> | undefined;
  /** The start of the period to select. */
  since?: string | Date | undefined;
  /** The end of the period to select. */
  until?: string | Date | undefined;
  /** Whether to leave out historical issues. */
  excludeHistorical?: boolean | undefined;
  /** Selects by whether an issue is on the primary branch. */
  onPrimaryBranch?: boolean | undefined;
  /** Whether to include issues that have a ticket. */
  includeTicketed?: boolean | undefined;
  /** Whether to include issues for which a memory was rendered. */
  includeAiMemoryRendered?: boolean | undefined;
  /** `true` selects **only** the issues of archived repositories. Left out, it selects only the others. */
  includeArchived?: boolean | undefined;
  /** Selects by whether an autofix pull request is in flight. */
  hasInFlightAutofixPr?: boolean | undefined;
  /** Selects by a memory that will flip the verdict. The value's form is not documented. */
  aiMemoryWillFlipVerdict?: string | undefined;
  /** Selects by a memory that was referenced. The value's form is not documented. */
  aiMemoryReferenced?: string | undefined;
  /** Selects by a memory that was rendered. The value's form is not documented. */
  aiMemoryRendered?: string | undefined;
  /** Selects by the id of a memory that is in scope. */
  memoryIdInScope?: string | number | undefined;
}

/** What a report covers. */
export interface ReportFiltersInput {
  /** The period to report on. */
  timePeriod?: TimePeriodInput | undefined;
  /** The projects to cover. */
  projects?: ReadonlyArray<string> | undefined;
  /** The tags to cover. */
  tags?: ReadonlyArray<string> | undefined;
  /** The teams to cover. */
  teams?: ReadonlyArray<string> | undefined;
  /** The rules to cover, by id. */
  ruleIds?: ReadonlyArray<string | number> | undefined;
  /** The categories of finding to cover. */
  findingCategories?: ReadonlyArray<string> | undefined;
  /** The projects to cover, by id. */
  projectIds?: ReadonlyArray<string | number> | undefined;
}

/** A span of time. */
export interface TimePeriodInput {
  /** Its start. */
  since?: string | Date | undefined;
  /** Its end. */
  until?: string | Date | undefined;
}

/** What the malware-protection summary covers. Of the report filters it uses only the period. */
export interface MalwareSummaryFiltersInput {
  /** The period to report on. */
  timePeriod?: TimePeriodInput | undefined;
}

/** Product content for review comments, as a request gives it. */
export interface ReviewCommentContentDraftInput {
  /** The content's id. */
  id?: string | number | undefined;
  /** The kind of review comment content. Other values may appear. */
  contentType?: "REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM" | (string & {}) | undefined;
  /** The text. */
  content?: string | undefined;
  /** Settings for the product. Its fields in a request are not documented. */
  productContent?: object | undefined;
}
