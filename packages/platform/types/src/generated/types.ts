// Generated from the OpenAPI document by `npm run generate`. Do not edit.

/** A status to filter projects by. The API also names `PROJECT_STATUS_UNSPECIFIED`, which the filter does not list. What each status means is not documented. */
export type ProjectStatus = "PROJECT_STATUS_SETUP" | "PROJECT_STATUS_NOT_SETUP" | "PROJECT_STATUS_ARCHIVED";

/** Which projects to list. A field that is left out filters nothing. */
export type ProjectsFilter = {
  /** `true` keeps projects with at least one non-default team. `false` keeps those with only default teams, or none. */
  assignedToTeams?: boolean;
  /** Keeps projects whose name contains any of these substrings. */
  names?: string[];
  /** Keeps projects that have any of these statuses. */
  statuses?: ProjectStatus[];
};

/** The kind of source code host. For a hosted git provider it is `SCM_TYPE_` followed by the provider's name. No list of values is published. */
export type ScmType = string;

/** A group of files that is scanned, normally a repository. */
export type Project = {
  /** The project's id. The supply-chain operations take it as a repository id. */
  id: number;
  /** A repository-style name, such as `acme/payments-api`. */
  name: string;
  /** When the project was created. */
  createTime?: string;
  /** The tags on the project. */
  tags?: string[];
  /** The id of its most recent scan. */
  latestScanId?: number;
  /** The repository's URL. */
  url?: string;
  /** The id of its primary branch. It may arrive as a string. */
  primaryBranchId?: number;
  /** The id of its default branch. It may arrive as a string. */
  defaultBranchId?: number;
  /** The kind of source code host. For a hosted git provider it is `SCM_TYPE_` followed by the provider's name. No list of values is published. */
  scmType?: ScmType;
};

/** What went wrong. Do not rely on this shape: a failure may come with any body, or none. */
export type ErrorBody = {
  /** A code for programs, such as `DEPLOYMENT_MIGRATED`. */
  code?: string;
  /** An explanation for people. */
  message?: string;
};

/** Which projects a bulk edit changes. The server may read `false` and `0` as "not set", so a filter of only those may select every project. */
export type BulkEditFilters = {
  /** Text to search projects by. */
  search?: string;
  /** Selects by whether the platform can read the code. */
  codeAccess?: boolean;
  /** Selects by a last scan since this time. */
  lastScanSince?: string;
  /** Selects by whether the project is set up. */
  setup?: boolean;
  /** Selects by whether the project is archived. */
  archived?: boolean;
  /** Selects the projects with these ids. */
  ids?: string[];
  /** Selects by whether the project has an SMS set-up. The abbreviation is not documented. */
  hasSmsSetup?: boolean;
  /** Selects by whether the project is a repository on a source code host. */
  isScmRepository?: boolean;
  /** Inverts `search`. It selects nothing by itself. */
  invertSearch?: boolean;
  /** Selects by whether the project comes from local scans. */
  isLocalScanProject?: boolean;
  /** Selects by the id of a tag. */
  tagId?: number;
};

/** A project's managed scan settings. */
export type ManagedScans = {
  /** Whether managed diff scans are on. */
  diffScan?: boolean;
  /** The number of managed scan configurations. */
  numConfigs?: number;
  /** Whether managed full scans are on. */
  fullScan?: boolean;
};

/** A project's AI scan settings. */
export type AiScans = {
  /** Whether AI full scans are on. */
  fullScan?: boolean;
};

/** What a bulk edit does to each selected project. */
export type BulkEditChange = {
  /** Whether to update the tags from `tags`. Without it, `tags` is ignored. */
  updateTags?: boolean;
  /** The tags for `updateTags`. Whether they replace or add to a project's tags is not documented, so include those that must stay. */
  tags?: string[];
  /** A project's managed scan settings. */
  managedScans?: ManagedScans;
  /** A project's AI scan settings. */
  aiScans?: AiScans;
};

/** The kind of failure in a bulk edit. Other values may appear. */
export type UpdateErrorCode = "UPDATE_ERROR_CODE_BAD_REQUEST" | (string & {});

/** Projects that a bulk edit could not change, and why. */
export type BulkEditFailure = {
  /** The kind of failure in a bulk edit. Other values may appear. */
  code?: UpdateErrorCode;
  /** What went wrong. */
  message?: string;
  /** The ids of the projects that it went wrong for. */
  ids?: string[];
};

/** The scope of access that is authorized on a repository. Other values may appear. */
export type RepoScope = "REPO_SCOPE_READ_FINDING" | (string & {});

/** How far a scan has got. Other values may appear. */
export type ScanStatus = "SCAN_STATUS_RUNNING" | (string & {});

/** Why an AI scan failed. Other values may appear. */
export type AiScanFailureReason = "AI_SCAN_JOB_FAILURE_REASON_GIT_BRANCH_NOT_FOUND" | (string & {});

/** One scan of a repository. */
export type Scan = {
  /** The scan's id. */
  id?: string;
  /** When it started. */
  startedAt?: string;
  /** When it completed. */
  completedAt?: string;
  /** Its exit code, as a string. */
  exitCode?: string;
  /** Whether it has logs. */
  hasLogs?: boolean;
  /** How far a scan has got. Other values may appear. */
  status?: ScanStatus;
  /** Whether this record stands in for a managed scan. */
  isManagedScanPlaceholder?: boolean;
  /** Why an AI scan failed. Other values may appear. */
  aiFailureReason?: AiScanFailureReason;
};

/** Files that each product ignores. */
export type ProductIgnoredFiles = {
  /** Ignored by code scans. */
  sast?: string[];
  /** Ignored by supply-chain scans. */
  sca?: string[];
  /** Ignored by secret scans. */
  secrets?: string[];
};

/** A git ref of a repository, and the roles that it has. */
export type RepositoryRef = {
  /** The ref's id. */
  repoRefId?: string;
  /** The ref's name. */
  ref?: string;
  /** Whether it is the default ref. */
  isDefault?: boolean;
  /** Whether it is the primary ref. */
  isPrimary?: boolean;
};

/** A repository's primary ref. */
export type PrimaryRef = {
  /** The ref's id. */
  id?: string;
  /** The ref's name. */
  ref?: string;
  /** Whether it was set as an override. */
  isOverride?: boolean;
};

/** A git ref, by id and name. */
export type NamedRef = {
  /** The ref's id. */
  id?: string;
  /** The ref's name. */
  ref?: string;
};

/** A span in a file. Lines and columns are strings. */
export type SourceLocation = {
  /** The file's path. */
  path?: string;
  /** The first line. */
  startLine?: string;
  /** The first column. */
  startCol?: string;
  /** The last line. */
  endLine?: string;
  /** The last column. */
  endCol?: string;
  /** A link to the span. */
  url?: string;
  /** When it was committed. */
  committedAt?: string;
};

/** Something that a supply-chain scan could not parse. */
export type ParserError = {
  /** A span in a file. Lines and columns are strings. */
  location?: SourceLocation;
  /** Why parsing failed. */
  reason?: string;
  /** The parser that failed. */
  parser?: string;
  /** The text that it failed on. */
  text?: string;
};

/** What the repository's token may do. */
export type TokenScopes = {
  /** Read metadata. */
  readMetadata?: boolean;
  /** Read pull requests. */
  readPullRequest?: boolean;
  /** Comment on pull requests. */
  writePullRequestComment?: boolean;
  /** Read contents. */
  readContents?: boolean;
  /** Read members. */
  readMembers?: boolean;
  /** Manage webhooks. */
  manageWebhooks?: boolean;
  /** Write contents. */
  writeContents?: boolean;
  /** Write pull requests. */
  writePullRequest?: boolean;
};

/** Where a cloud context came from. Other values may appear. */
export type CloudContextSource = "CLOUD_CONTEXT_SOURCE_MANUAL" | (string & {});

/** What is known of the repository in the cloud. */
export type CloudContext = {
  /** The context's id. */
  id?: string;
  /** The id of the cloud-security (CNAPP) installation. */
  cnappInstallationId?: string;
  /** That installation's base URL. */
  cnappInstallationBaseUrl?: string;
  /** Where a cloud context came from. Other values may appear. */
  source?: CloudContextSource;
  /** Whether the repository is deployed. */
  isDeployed?: boolean;
  /** Whether it is exposed to the public. */
  publicExposure?: boolean;
  /** When the last successful ingestion completed. */
  lastSuccessfulIngestionCompletedAt?: string;
};

/** The full record of a project, as a sync returns it. Its ids are strings, where `Project` has integers. */
export type Repository = {
  /** The repository's id. */
  id: string;
  /** The repository's name. */
  name?: string;
  /** The repository's URL. */
  url?: string;
  /** The id of its deployment. */
  deploymentId?: string;
  /** The id of its first scan. */
  firstScanId?: string;
  /** Its default branch. */
  defaultBranch?: string;
  /** The id of its link to the source code host. */
  repositoryScmLinkId?: string;
  /** The tags on the repository. */
  tags?: string[];
  /** Files that scans ignore. */
  ignoredFiles?: string[];
  /** Repositories that are linked to this one. */
  linkedRepos?: string[];
  /** When it was provisioned. */
  provisionedAt?: string;
  /** When its latest full supply-chain scan ran. */
  latestFullScaScanAt?: string;
  /** When it was archived. */
  archivedAt?: string;
  /** When it was last synchronised with the source code host. The unit is not documented. */
  scmLastSyncedAt?: number;
  /** Whether it is archived. */
  isArchived?: boolean;
  /** Whether it is disconnected. */
  isDisconnected?: boolean;
  /** Whether the platform can read its code. */
  hasCodeAccess?: boolean;
  /** Whether it is set up. */
  isSetup?: boolean;
  /** Whether it is archived on the source code host. */
  isScmArchived?: boolean;
  /** Whether it is archived on the platform. */
  isPlatformArchived?: boolean;
  /** The scope of access that is authorized on it. It may arrive as a list of scopes. */
  authorizedScopes?: RepoScope;
  /** The provider that hosts it: `PROVIDER_` followed by the provider's name. No list of values is published. */
  provider?: string;
  /** The kind of source code host. For a hosted git provider it is `SCM_TYPE_` followed by the provider's name. No list of values is published. */
  scmType?: ScmType;
  /** Its most recent scan. */
  latestScan?: Scan;
  /** Files that each product ignores. */
  productIgnoredFiles?: ProductIgnoredFiles;
  /** A project's managed scan settings. */
  managedScans?: ManagedScans;
  /** A project's AI scan settings. */
  aiScans?: AiScans;
  /** Its git refs. */
  refs?: RepositoryRef[];
  /** A repository's primary ref. */
  primaryRef?: PrimaryRef;
  /** Its default ref. */
  defaultRef?: NamedRef;
  /** The ref that was scanned last. */
  lastScannedRef?: NamedRef;
  /** What the latest full supply-chain scan could not parse. */
  latestFullScaScanParserErrors?: {
    /** One entry for each parse failure. */
    errors?: ParserError[];
  };
  /** Its supply-chain figures. */
  scaInfo?: {
    /** Counts of its dependencies. The keys are not documented. */
    dependencyCounts?: { [key: string]: unknown };
  };
  /** What the repository's token may do. */
  tokenScopes?: TokenScopes;
  /** What is known of the repository in the cloud. */
  cloudContext?: CloudContext;
};

/** A project, with the time of its last scan. */
export type ScannedProject = {
  /** The project's id. */
  id: number;
  /** The project's name, such as `acme/web`. */
  name: string;
  /** The project's tags. */
  tags?: string[];
  /** The repository's URL. */
  url?: string;
  /** When the project was created. */
  created_at?: string;
  /** When it was last scanned. Left out if it never was. */
  latest_scan_at?: string;
  /** Its primary branch. */
  primary_branch?: string;
  /** Its default branch on the source code host. */
  default_branch?: string;
};

/** Where a package comes from. */
export type Ecosystem = "no_package_manager" | "npm" | "pypi" | "gomod" | "cargo" | "maven" | "gem" | "composer" | "nuget" | "pub" | "swiftpm" | "hex" | "cocoapods" | "mix" | "opam";

/** Whether a project asks for a package itself, or gets it through another. */
export type Transitivity = "UNKNOWN_TRANSITIVITY" | "TRANSITIVE" | "DIRECT";

/** One package, and the versions of it to look for. */
export type PackageFilter = {
  /** The package's name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells it. */
  name?: string;
  /** The lower bound on its version. It may carry an operator, as in `>1.0.0`. */
  versionLowerBound?: string;
  /** The upper bound on its version. It may carry an operator, as in `<=2.0.0`. */
  versionUpperBound?: string;
  /** One exact version, with no operator or wildcard. For a range, use the bounds. Go's versions are stored without their `v`, and Composer's with it. */
  exactVersion?: string;
  /** Whether `name` must be the package's whole name. Otherwise, any name that contains it matches. */
  exactNameMatch?: boolean;
};

/** Which dependencies to look for. */
export type DependencyFilter = {
  /** A package name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells it. */
  name?: string;
  /** One version of the package. Go's versions are stored without their `v`, and Composer's with it. */
  version?: string;
  /** The path of a lockfile. */
  lockfilePath?: string;
  /** The repositories to look in, by project id. */
  repositoryId?: number[];
  /** The licenses to look for. */
  license?: string[];
  /** The ecosystems to look in. */
  ecosystem?: Ecosystem[];
  /** Whether to look for direct dependencies, transitive ones, or those of which that is unknown. */
  transitivity?: Transitivity[];
  /** `true` selects **only** archived repositories. Left out, it selects only the others. To cover every repository, ask both ways. */
  includeArchived?: boolean;
  /** Packages to look for, each with its own versions. How several filters combine, and how many are read, is not documented. */
  packageFilters?: PackageFilter[];
};

/** One package in one lockfile. */
export type Dependency = {
  /** The repository's id, which is its project's id. */
  repositoryId: string;
  /** The package and its version. */
  package: {
    /** The package's name. PyPI and Swift names are stored in lower case. */
    name?: string;
    /** The version in use. Go's versions are stored without their `v`, and Composer's with it. */
    versionSpecifier?: string;
  };
  /** Where the package comes from. */
  ecosystem?: Ecosystem | string;
  /** Whether the project asks for the package itself, or gets it through another. */
  transitivity?: Transitivity | string;
  /** The package's licenses. */
  licenses?: string[];
  /** The URL that the package was resolved to. */
  resolvedUrl?: string;
  /** Its place in the lockfile. */
  definedAt?: SourceLocation;
  /** Its place in the manifest. */
  manifestDefinition?: SourceLocation;
};

/** A repository that contains dependencies. */
export type RepositorySummary = {
  /** The repository's id, which `listLockfiles` takes as `repositoryId`. */
  id: number;
  /** The repository's name. */
  name: string;
  /** The number of dependencies. */
  numDependencies?: number;
  /** Whether it has a dependency path scan. */
  hasDependencyPathScan?: boolean;
};

/** A lockfile that contains dependencies. */
export type LockfileSummary = {
  /** The lockfile's path. */
  lockfilePath: string;
  /** The number of dependencies. */
  numDependencies?: number;
};

/** Where a finding stands. */
export type FindingStatus = "open" | "fixed" | "ignored" | "reviewing" | "fixing" | "provisionally_ignored";

/** How serious a finding is. */
export type FindingSeverity = "low" | "medium" | "high" | "critical";

/** How likely a rule's findings are to be real. */
export type FindingConfidence = "low" | "medium" | "high";

/** One issue on one branch. The fields from `vulnerability_identifier` on are those of an `sca` finding. */
export type Finding = {
  /** The finding's id, which `triageFindings` takes in `issue_ids`. */
  id: number;
  /** An id that is worked out from the match. */
  match_based_id?: string;
  /** The branch that it is on. */
  ref?: string;
  /** The repository that it is in. */
  repository?: {
    /** The repository's name. */
    name?: string;
    /** The repository's URL. */
    url?: string;
  };
  /** How serious it is. */
  severity?: FindingSeverity | string;
  /** How likely it is to be real. */
  confidence?: FindingConfidence | string;
  /** Where it stands. */
  status?: FindingStatus | string;
  /** Its categories. */
  categories?: string[];
  /** When it was first found. */
  created_at?: string;
  /** Since when it has been relevant. The `since` filter looks at this. */
  relevant_since?: string;
  /** Its state in triage. */
  triage_state?: string;
  /** Why it was given that state. */
  triage_reason?: string;
  /** The note that was left in triage. */
  triage_comment?: string;
  /** When it was triaged. */
  triaged_at?: string;
  /** A link to its line. */
  line_of_code_url?: string;
  /** Where it is in the code. */
  location?: {
    /** The file's path. */
    file_path?: string;
    /** The first line. */
    line?: number;
    /** The first column. */
    column?: number;
    /** The last line. */
    end_line?: number;
    /** The last column. */
    end_column?: number;
  } | null;
  /** The rule that found it. */
  rule?: {
    /** The rule's name. */
    name?: string;
    /** What the rule says of its findings. */
    message?: string;
    /** The rule's category. */
    category?: string;
    /** The rule's confidence. */
    confidence?: string;
    /** The weaknesses that it stands for, from CWE. */
    cwe_names?: string[];
    /** The risks that it stands for, from OWASP. */
    owasp_names?: string[];
  };
  /** The advisory's id, such as a CVE's. */
  vulnerability_identifier?: string;
  /** Whether the dependency is malicious. */
  is_malicious?: boolean;
  /** Whether the vulnerable code is reached, in words, such as `always reachable`. */
  reachability?: string;
  /** How likely the vulnerability is to be exploited, by EPSS. */
  epss_score?: {
    /** The score. */
    score?: number;
    /** The score's percentile. */
    percentile?: number;
  };
  /** The dependency that it is in. */
  found_dependency?: {
    /** The package's name. */
    package?: string;
    /** The version in use. */
    version?: string;
    /** Where the package comes from. */
    ecosystem?: string;
    /** Whether it is direct or transitive. */
    transitivity?: string;
    /** A link to its line in the lockfile. */
    lockfile_line_url?: string;
  };
  /** The upgrades that fix it. */
  fix_recommendations?: {
    /** The package's name. */
    package?: string;
    /** The version to move to. */
    version?: string;
  }[];
};

/** One source of a suggested memory. */
export type SuggestionSource = {
  /** The source's note. */
  note?: string;
  /** Who created the source. */
  createdBy?: string;
  /** The id of a sample issue. */
  sampleIssueId?: string;
  /** A link to the pull request comment. */
  prCommentUrl?: string;
  /** The id of the review comment. */
  reviewCommentId?: string;
  /** When the source was created. */
  createdAt?: string;
};

/** A pre-analysis of how the memory changes verdicts. The counts are strings. */
export type PreanalysisCounts = {
  /** How many become true positives. */
  newlyTruePositive?: string;
  /** How many become false positives. */
  newlyFalsePositive?: string;
  /** How many stay true positives. */
  remainsTruePositive?: string;
  /** How many stay false positives. */
  remainsFalsePositive?: string;
};

/** A memory as a request gives it: guidance that reduces noise in findings. */
export type MemoryDraft = {
  /** The memory's id. */
  id?: string;
  /** The guidance itself. */
  content?: string;
  /** The id of the rule that it is about. */
  ruleId?: string;
  /** The name of that rule. */
  ruleName?: string;
  /** The id of the repository that it is about. */
  repositoryId?: string;
  /** The name of that repository. */
  repositoryName?: string;
  /** Who created it. */
  createdBy?: string;
  /** The class of vulnerability that it is about. */
  vulnerabilityClass?: string;
  /** When it was created. */
  createdAt?: string;
  /** Context that goes with the guidance. */
  context?: string[];
  /** The path prefixes that it is about. */
  pathPrefixes?: string[];
  /** The id of the project tag that it is about. */
  projectTagId?: number;
  /** What led to the memory being suggested. */
  suggestionSources?: {
    /** One entry for each source. */
    sources?: SuggestionSource[];
  };
  /** A pre-analysis of how the memory changes verdicts. The counts are strings. */
  preanalysisCounts?: PreanalysisCounts;
};

/** The stage that a memory is in. Only responses have it. Other values may appear. */
export type MemoryStage = "AI_MEMORY_STAGE_LIVE" | (string & {});

/** Stored guidance that reduces noise in findings. */
export type Memory = MemoryDraft & {
  /** The memory's id, which `deleteMemory` takes as `memoryId`. */
  id: string;
  /** The stage that a memory is in. Only responses have it. Other values may appear. */
  stage?: MemoryStage;
};

/** The AI work to do. */
export type CombinedTask = {
  /** The deployment's id, as in the path. */
  deploymentId?: string;
  /** The ids of the issues to work on. */
  issueIds?: string[];
  /** Whether to generate results again. */
  regenerate?: boolean;
  /** A memory for the task. */
  memory?: MemoryDraft;
};

/** Which issues a combined task covers. */
export type CombinedTaskFilter = {
  /** Selects by id. */
  ids?: string[];
  /** Selects by repository name. */
  repositoryNames?: string[];
  /** Selects by repository id. */
  repositoryIds?: string[];
  /** Selects by repository tag. */
  repositoryTags?: string[];
  /** Selects by git ref. */
  refs?: string[];
  /** Selects by the id of a repository's ref. */
  repositoryRefIds?: string[];
  /** Selects by AI sensitivity. */
  aiSensitivities?: string[];
  /** Selects by team name. */
  teamNames?: string[];
  /** Selects by policy slug. */
  policySlugs?: string[];
  /** Selects by rule. */
  rules?: string[];
  /** Selects by rule id. */
  ruleIds?: string[];
  /** Selects by ruleset. */
  rulesets?: string[];
  /** Selects by category. */
  categories?: string[];
  /** Selects by dependency. */
  dependencies?: string[];
  /** Selects by CVE. */
  cves?: string[];
  /** Selects by the id of an issue's parent. */
  issueParentIds?: string[];
  /** Selects by type of secret. */
  secretTypes?: string[];
  /** Selects by advisory id. */
  advisoryIds?: string[];
  /** Selects by file path. */
  filePaths?: string[];
  /** The start of the period to select. */
  since?: string;
  /** The end of the period to select. */
  until?: string;
  /** Whether to leave out historical issues. */
  excludeHistorical?: boolean;
  /** Selects by whether an issue is on the primary branch. */
  onPrimaryBranch?: boolean;
  /** Whether to include issues that have a ticket. */
  includeTicketed?: boolean;
  /** Whether to include issues for which a memory was rendered. */
  includeAiMemoryRendered?: boolean;
  /** `true` selects **only** the issues of archived repositories. Left out, it selects only the others. */
  includeArchived?: boolean;
  /** Selects by whether an autofix pull request is in flight. */
  hasInFlightAutofixPr?: boolean;
  /** Selects by a memory that will flip the verdict. The value's form is not documented. */
  aiMemoryWillFlipVerdict?: string;
  /** Selects by a memory that was referenced. The value's form is not documented. */
  aiMemoryReferenced?: string;
  /** Selects by a memory that was rendered. The value's form is not documented. */
  aiMemoryRendered?: string;
  /** Selects by the id of a memory that is in scope. */
  memoryIdInScope?: string;
};

/** A span of time. */
export type TimePeriod = {
  /** Its start. */
  since?: string;
  /** Its end. */
  until?: string;
};

/** What a report covers. */
export type ReportFilters = {
  /** The period to report on. */
  timePeriod?: TimePeriod;
  /** The projects to cover. */
  projects?: string[];
  /** The tags to cover. */
  tags?: string[];
  /** The teams to cover. */
  teams?: string[];
  /** The rules to cover, by id. */
  ruleIds?: string[];
  /** The categories of finding to cover. */
  findingCategories?: string[];
  /** The projects to cover, by id. */
  projectIds?: string[];
};

/** The backlog in one span of time, by product. */
export type BacklogBucket = {
  /** The span that the bucket covers. */
  timePeriod: TimePeriod;
  /** The code backlog. */
  code?: number;
  /** The supply-chain backlog. */
  sca?: number;
  /** The secrets backlog. */
  secrets?: number;
};

/** What the malware-protection summary covers. Of the report filters it uses only the period. */
export type MalwareSummaryFilters = {
  /** The period to report on. */
  timePeriod?: TimePeriod;
};

/** Package malware-protection totals for one period. */
export type PeriodSummary = {
  /** The number of scans. */
  totalScans?: number;
  /** The number of blocking scans. */
  totalBlockingScans?: number;
  /** The number of users who scanned. */
  totalScanningUsers?: number;
};

/** The kind of review comment content. Other values may appear. */
export type ReviewCommentContentType = "REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM" | (string & {});

/** Product content for review comments, as a request gives it. */
export type ReviewCommentContentDraft = {
  /** The content's id. */
  id?: string;
  /** The kind of review comment content. Other values may appear. */
  contentType?: ReviewCommentContentType;
  /** The text. */
  content?: string;
  /** Settings for the product. Its fields in a request are not documented. */
  productContent?: { [key: string]: unknown };
};

/** A product of the platform. Other values may appear. */
export type ProductType = "PRODUCT_SAST" | (string & {});

/** Stored product content for review comments. */
export type ReviewCommentContent = ReviewCommentContentDraft & {
  /** The content's id. */
  id: string;
  /** The product that the content is for. */
  productContent?: {
    /** A product of the platform. Other values may appear. */
    productType?: ProductType;
  };
};

/** A feature flag and its expiry. */
export type FeatureFlag = {
  /** The flag's name. */
  name?: string;
  /** When the flag expires. */
  expiresAt?: string;
};

/** A user's role in an organization. Other values may appear. */
export type OrgRole = "ORG_ROLE_ADMIN" | (string & {});

/** What is turned on for a deployment. */
export type DeploymentFeatures = {
  /** The feature flags that are set. */
  featureFlags?: FeatureFlag[];
  /** Whether autofix is available. */
  hasAutofix?: boolean;
  /** Whether the deep platform feature is available. */
  hasDeepPlatform?: boolean;
  /** Whether findings can be triaged by comment. */
  hasTriageViaComment?: boolean;
  /** Whether dependencies can be queried. */
  hasDependencyQuery?: boolean;
  /** The role that users get by default. */
  defaultUserRole?: OrgRole;
  /** The platform version that the editor uses. */
  editorPlatformVersion?: string;
  /** Whether the `noplatform` feature is turned off. */
  noplatformDisabled?: boolean;
};

/** The root object of an organization. Nearly every path is scoped by its id. */
export type Deployment = {
  /** The deployment's id. */
  id: string;
  /** The deployment's name. */
  name?: string;
  /** The name shown to people. */
  displayName?: string;
  /** The short form of the name. */
  slug?: string;
  /** The kind of source that the deployment comes from. */
  sourceType?: string;
  /** The id of the organization that it belongs to. */
  organizationId?: string;
  /** What is turned on for a deployment. */
  features?: DeploymentFeatures;
};

/** A recorded answer to a company survey. */
export type SurveyResponse = {
  /** The survey that was answered. */
  surveyName?: string;
  /** The answers, in whatever form the survey uses. */
  data?: { [key: string]: unknown };
  /** The response's id. */
  id: number;
  /** The id of the user who answered. */
  userId?: number;
  /** When the answers were submitted. The format is not documented. */
  submittedAt?: string;
};

/** A connection to an external ticket tracker. */
export type TicketingInstance = {
  /** The instance's id. */
  id: number;
  /** Whether it is configured. */
  isConfigured?: boolean;
  /** Whether its authorization was revoked. */
  isAuthRevoked?: boolean;
  /** The kind of tracker. */
  instanceType?: string;
  /** The tracker's subdomain. */
  subdomain?: string;
  /** The id of the project that tickets go to. */
  projectId?: string;
  /** The id of the issue type for tickets. */
  issueTypeId?: string;
  /** The id of the issue type for subtasks. */
  subtaskIssueTypeId?: string;
  /** Ticket fields. The keys are not documented. */
  fields?: { [key: string]: unknown };
  /** Whether automation is on, by kind of finding. */
  automationStates?: {
    /** For code findings. */
    sast?: boolean;
    /** For supply-chain findings. */
    sca?: boolean;
    /** For secrets. */
    secrets?: boolean;
    /** For malicious dependencies. */
    scaMaliciousDeps?: boolean;
    /** For AI code findings. */
    aiSast?: boolean;
  };
  /** The transition for fixed findings. */
  fixedTransitionState?: {
    /** The transition's id in the tracker. */
    trackerTransitionId?: string;
    /** The matching state on the platform. */
    platformAggregateState?: string;
  };
};

/** The kind of source that an authorized resource comes from. Other values may appear. */
export type AuthorizedSourceType = "simple" | (string & {});

/** An organization or deployment that is available to the caller. */
export type AuthorizedResource = {
  /** The resource's id at its source. */
  sourceId?: number;
  /** The resource's name. */
  name?: string;
  /** The kind of source that an authorized resource comes from. Other values may appear. */
  sourceType?: AuthorizedSourceType;
  /** The id of its deployment, which other operations take as `deploymentId`. */
  deploymentId?: number;
  /** Its name on the source code host. */
  scmName?: string;
};

/** A piece of code that belongs to an issue. */
export type CodeSnippet = {
  /** The path of its file. */
  path: string;
  /** The code. */
  content?: string;
};

/** Whether the public source-code-host app is installed for a deployment. */
export type ScmAppStatus = {
  /** The deployment's id. */
  deploymentId: string;
  /** The namespace on the source code host. */
  namespace?: string;
  /** Whether the app is installed. */
  installed?: boolean;
};

/** A tag for a deployment's repositories. Its field names are snake_case, unlike the rest of the API. */
export type DeploymentTag = {
  /** The id of the deployment that has the tag. */
  deployment_id?: number;
  /** The tag itself. */
  repository_tag: string;
};

/** How serious a notification is. Other values may appear. */
export type NotificationSeverity = "SEVERITY_INFO" | (string & {});

/** The state that a notification is in. Other values may appear. */
export type NotificationStatus = "STATUS_DELIVERED" | (string & {});

/** A notification shown in the web app. */
export type InAppNotification = {
  /** The notification's id. */
  id: string;
  /** Its heading. */
  title?: string;
  /** Its text. */
  description?: string;
  /** When it was created. The format is not documented. */
  createdAt?: string;
  /** Where it leads. */
  link?: string;
  /** The link's label. */
  linkText?: string;
  /** How serious a notification is. Other values may appear. */
  severity?: NotificationSeverity;
  /** The state that a notification is in. Other values may appear. */
  status?: NotificationStatus;
  /** Whether it is for admins only. */
  adminOnly?: boolean;
  /** Whether `link` leads outside the app. */
  isExternalLink?: boolean;
};

/** A registered notification webhook. Its secret is never returned. */
export type NotificationWebhook = {
  /** The webhook's id. */
  id: string;
  /** Its name. */
  name?: string;
  /** The URL that it calls. */
  url?: string;
  /** Whether it has a secret. */
  hasSecret?: boolean;
  /** Whether its calls go through the network broker. */
  useNetworkBroker?: boolean;
};

/** A deployment that a token can reach. */
export type DeploymentSummary = {
  /** The deployment's id, which other operations take as `deploymentId`. */
  id: number;
  /** The short form of the name. */
  slug?: string;
  /** The deployment's name. */
  name?: string;
};

/** What `listProjects` resolves to. */
export type ListProjectsResult = {
  /** The projects on this page. */
  projects: Project[];
  /** An opaque cursor. Pass it back for the next page. */
  pageToken?: string;
};

/** What `listProjects.items` yields. */
export type ListProjectsItem = Project;

/** The bodies of `listProjects`'s errors, by status. */
export type ListProjectsErrors = {
  400: ErrorBody;
  401: ErrorBody;
  403: ErrorBody;
  404: ErrorBody;
  413: ErrorBody;
  429: ErrorBody;
};

/** What `getProject` resolves to. */
export type GetProjectResult = {
  /** A group of files that is scanned, normally a repository. */
  project: Project;
};

/** The bodies of `getProject`'s errors, by status. */
export type GetProjectErrors = {
  400: ErrorBody;
  401: ErrorBody;
  403: ErrorBody;
  404: ErrorBody;
  429: ErrorBody;
};

/** What `bulkEditProjects` resolves to. */
export type BulkEditProjectsResult = {
  /** The ids of the projects that changed. */
  updatedRepoIds: string[];
  /** The failures, each with the projects that it affected. */
  errors: BulkEditFailure[];
};

/** The bodies of `bulkEditProjects`'s errors, by status. */
export type BulkEditProjectsErrors = ListProjectsErrors;

/** What `syncProject` resolves to. */
export type SyncProjectResult = {
  /** The full record of a project, as a sync returns it. Its ids are strings, where `Project` has integers. */
  repo: Repository;
};

/** The bodies of `syncProject`'s errors, by status. */
export type SyncProjectErrors = ListProjectsErrors;

/** What `listScannedProjects` resolves to. */
export type ListScannedProjectsResult = {
  /** The projects on this page. */
  projects: ScannedProject[];
};

/** What `listScannedProjects.items` yields. */
export type ListScannedProjectsItem = ScannedProject;

/** The bodies of `listScannedProjects`'s errors, by status. */
export type ListScannedProjectsErrors = GetProjectErrors;

/** What `addProjectTags` resolves to. */
export type AddProjectTagsResult = {
  /** A project, with the time of its last scan. */
  project: ScannedProject;
};

/** The bodies of `addProjectTags`'s errors, by status. */
export type AddProjectTagsErrors = ListProjectsErrors;

/** What `removeProjectTags` resolves to. */
export type RemoveProjectTagsResult = {
  /** A project, with the time of its last scan. */
  project: ScannedProject;
};

/** The bodies of `removeProjectTags`'s errors, by status. */
export type RemoveProjectTagsErrors = GetProjectErrors;

/** What `listDependencies` resolves to. */
export type ListDependenciesResult = {
  /** The dependencies on this page. */
  dependencies: Dependency[];
  /** Whether another page follows. */
  hasMore?: boolean;
  /** An opaque cursor. Pass it back for the next page. */
  cursor?: string;
};

/** What `listDependencies.items` yields. */
export type ListDependenciesItem = Dependency;

/** The bodies of `listDependencies`'s errors, by status. */
export type ListDependenciesErrors = ListProjectsErrors;

/** What `listDependencyRepositories` resolves to. */
export type ListDependencyRepositoriesResult = {
  /** Pass it back for the next page. */
  cursor?: number;
  /** Whether another page follows. */
  hasMore?: boolean;
  /** The repositories on this page. */
  repositorySummaries: RepositorySummary[];
};

/** What `listDependencyRepositories.items` yields. */
export type ListDependencyRepositoriesItem = RepositorySummary;

/** The bodies of `listDependencyRepositories`'s errors, by status. */
export type ListDependencyRepositoriesErrors = ListProjectsErrors;

/** What `listLockfiles` resolves to. */
export type ListLockfilesResult = {
  /** The lockfiles on this page. */
  lockfileSummaries: LockfileSummary[];
  /** Whether another page follows. */
  hasMore?: boolean;
  /** An opaque cursor. Pass it back for the next page. */
  cursor?: string;
};

/** What `listLockfiles.items` yields. */
export type ListLockfilesItem = LockfileSummary;

/** The bodies of `listLockfiles`'s errors, by status. */
export type ListLockfilesErrors = ListProjectsErrors;

/** What `listFindings` resolves to. */
export type ListFindingsResult = {
  /** The findings on this page. */
  findings: Finding[];
};

/** What `listFindings.items` yields. */
export type ListFindingsItem = Finding;

/** The bodies of `listFindings`'s errors, by status. */
export type ListFindingsErrors = GetProjectErrors;

/** What `triageFindings` resolves to. */
export type TriageFindingsResult = {
  /** How many were triaged. With the same findings on other branches, it can pass `limit`. */
  num_triaged: number;
  /** Their ids. */
  triaged_issues: number[];
};

/** The bodies of `triageFindings`'s errors, by status. */
export type TriageFindingsErrors = ListProjectsErrors;

/** What `createSbomExport` resolves to. */
export type CreateSbomExportResult = {
  /** Names the export to `getSbomExport`. */
  taskToken: string;
};

/** The bodies of `createSbomExport`'s errors, by status. */
export type CreateSbomExportErrors = ListProjectsErrors;

/** What `getSbomExport` resolves to. */
export type GetSbomExportResult = {
  /** How far the export is. */
  status: "SBOM_EXPORT_STATUS_IN_PROGRESS" | "SBOM_EXPORT_STATUS_COMPLETED" | "SBOM_EXPORT_STATUS_FAILED";
  /** Why the export failed. */
  errorMessage?: string;
  /** A signed link to the file, on another host. */
  downloadUrl?: string;
};

/** The bodies of `getSbomExport`'s errors, by status. */
export type GetSbomExportErrors = GetProjectErrors;

/** What `createMemory` resolves to. */
export type CreateMemoryResult = {
  /** Stored guidance that reduces noise in findings. */
  memory: Memory;
};

/** The bodies of `createMemory`'s errors, by status. */
export type CreateMemoryErrors = ListProjectsErrors;

/** What `listSuggestedMemories` resolves to. */
export type ListSuggestedMemoriesResult = {
  /** The suggested memories. */
  memories: Memory[];
};

/** The bodies of `listSuggestedMemories`'s errors, by status. */
export type ListSuggestedMemoriesErrors = GetProjectErrors;

/** What `deleteMemory` resolves to. */
export type DeleteMemoryResult = { [key: string]: unknown };

/** The bodies of `deleteMemory`'s errors, by status. */
export type DeleteMemoryErrors = GetProjectErrors;

/** What `createCombinedTask` resolves to. */
export type CreateCombinedTaskResult = {
  /** How many were analyzed, as a string of digits. */
  numAnalyzed?: string;
  /** The id of the group of work. */
  groupId?: string;
  /** What could not be started. The shape of an item is not documented. */
  failures?: unknown[];
  [key: string]: unknown;
};

/** The bodies of `createCombinedTask`'s errors, by status. */
export type CreateCombinedTaskErrors = ListProjectsErrors;

/** What `getBacklogByProduct` resolves to. */
export type GetBacklogByProductResult = {
  /** One entry for each span of time. */
  buckets: BacklogBucket[];
};

/** The bodies of `getBacklogByProduct`'s errors, by status. */
export type GetBacklogByProductErrors = ListProjectsErrors;

/** What `getMalwareProtectionSummary` resolves to. */
export type GetMalwareProtectionSummaryResult = {
  /** The totals of the period asked for. */
  thisPeriod: PeriodSummary;
  /** The totals of the previous period. */
  previousPeriod: PeriodSummary;
};

/** The bodies of `getMalwareProtectionSummary`'s errors, by status. */
export type GetMalwareProtectionSummaryErrors = ListProjectsErrors;

/** What `createReviewCommentContent` resolves to. */
export type CreateReviewCommentContentResult = {
  /** Stored product content for review comments. */
  reviewCommentProductContent: ReviewCommentContent;
};

/** The bodies of `createReviewCommentContent`'s errors, by status. */
export type CreateReviewCommentContentErrors = ListProjectsErrors;

/** What `addDeploymentUser` resolves to. */
export type AddDeploymentUserResult = {
  /** The root object of an organization. Nearly every path is scoped by its id. */
  deployment: Deployment;
};

/** The bodies of `addDeploymentUser`'s errors, by status. */
export type AddDeploymentUserErrors = ListProjectsErrors;

/** What `submitSurveyResponse` resolves to. */
export type SubmitSurveyResponseResult = {
  /** A recorded answer to a company survey. */
  response: SurveyResponse;
};

/** The bodies of `submitSurveyResponse`'s errors, by status. */
export type SubmitSurveyResponseErrors = ListProjectsErrors;

/** What `listTicketingInstances` resolves to. */
export type ListTicketingInstancesResult = {
  /** One entry for each connection. */
  instances: TicketingInstance[];
};

/** The bodies of `listTicketingInstances`'s errors, by status. */
export type ListTicketingInstancesErrors = GetProjectErrors;

/** What `listAuthorizedResources` resolves to. */
export type ListAuthorizedResourcesResult = {
  /** The caller's current ones. */
  current: AuthorizedResource[];
  /** Those that the caller can join. */
  joinable: AuthorizedResource[];
  /** Those from the source code host. */
  scm: AuthorizedResource[];
};

/** The bodies of `listAuthorizedResources`'s errors, by status. */
export type ListAuthorizedResourcesErrors = GetProjectErrors;

/** What `getIssueCodeSnippets` resolves to. */
export type GetIssueCodeSnippetsResult = {
  /** The snippets. */
  codeSnippets: CodeSnippet[];
};

/** The bodies of `getIssueCodeSnippets`'s errors, by status. */
export type GetIssueCodeSnippetsErrors = GetProjectErrors;

/** What `getScmAppStatus` resolves to. */
export type GetScmAppStatusResult = ScmAppStatus;

/** The bodies of `getScmAppStatus`'s errors, by status. */
export type GetScmAppStatusErrors = GetProjectErrors;

/** What `getDeploymentTag` resolves to. */
export type GetDeploymentTagResult = DeploymentTag;

/** The bodies of `getDeploymentTag`'s errors, by status. */
export type GetDeploymentTagErrors = GetProjectErrors;

/** What `deleteDeploymentTag` resolves to. */
export type DeleteDeploymentTagResult = { [key: string]: unknown };

/** The bodies of `deleteDeploymentTag`'s errors, by status. */
export type DeleteDeploymentTagErrors = GetProjectErrors;

/** What `listUnreadNotifications` resolves to. */
export type ListUnreadNotificationsResult = {
  /** The notifications on this page. */
  notifications: InAppNotification[];
  /** An opaque cursor. Pass it back for the next page. */
  cursor?: string;
};

/** What `listUnreadNotifications.items` yields. */
export type ListUnreadNotificationsItem = InAppNotification;

/** The bodies of `listUnreadNotifications`'s errors, by status. */
export type ListUnreadNotificationsErrors = GetProjectErrors;

/** What `listNotificationWebhooks` resolves to. */
export type ListNotificationWebhooksResult = {
  /** The registered webhooks. */
  webhooks: NotificationWebhook[];
};

/** The bodies of `listNotificationWebhooks`'s errors, by status. */
export type ListNotificationWebhooksErrors = GetProjectErrors;

/** What `listDeployments` resolves to. */
export type ListDeploymentsResult = {
  /** The deployments that the token can reach. */
  deployments: DeploymentSummary[];
};

/** The bodies of `listDeployments`'s errors, by status. */
export type ListDeploymentsErrors = GetProjectErrors;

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
   * The `pageToken` of the previous response. Empty asks for the first page.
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

/** What `listScannedProjects` takes. */
export interface ListScannedProjectsInput {
  /** The deployment's slug, which `listDeployments` gives. */
  deploymentSlug?: string | undefined;
  /**
   * The page's number. The first is 0.
   *
   * Must be at least 0.
   */
  page?: string | number | undefined;
  /**
   * How many projects a page holds at most.
   *
   * @default 100
   */
  page_size?: number | undefined;
}

/** What `addProjectTags` takes. */
export interface AddProjectTagsInput {
  /** The deployment's slug, which `listDeployments` gives. */
  deploymentSlug?: string | undefined;
  /** The project's name, which is a path such as `acme/web`. */
  projectName: string;
  /** The tags to add. */
  tags: ReadonlyArray<string>;
}

/** What `removeProjectTags` takes. */
export interface RemoveProjectTagsInput {
  /** The deployment's slug, which `listDeployments` gives. */
  deploymentSlug?: string | undefined;
  /** The project's name, which is a path such as `acme/web`. */
  projectName: string;
  /** The tags to remove, at least one. */
  tags: ReadonlyArray<string>;
}

/** What `listDependencies` takes. */
export interface ListDependenciesInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** Which dependencies to look for. */
  dependencyFilter?: DependencyFilterInput | undefined;
  /** The `cursor` of the previous response. Leave it out for the first page. */
  cursor?: string | number | undefined;
  /**
   * How many dependencies a page holds at most.
   *
   * Must be at least 1 and at most 10000.
   *
   * @default 1000
   */
  pageSize?: number | undefined;
}

/** What `listDependencyRepositories` takes. */
export interface ListDependencyRepositoriesInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The `cursor` of the previous response. Leave it out for the first page. */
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
  /** The `cursor` of the previous response. Leave it out for the first page. */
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

/** What `listFindings` takes. */
export interface ListFindingsInput {
  /** The deployment's slug, which `listDeployments` gives. */
  deploymentSlug?: string | undefined;
  /** `sast` for code findings, `sca` for supply-chain findings, or `ai_sast` for AI code findings. */
  issue_type: "sast" | "sca" | "ai_sast";
  /** Keeps findings with this status. Left out, all are listed. */
  status?: "open" | "fixed" | "ignored" | "reviewing" | "fixing" | "provisionally_ignored" | undefined;
  /** Keeps findings with any of these severities. */
  severities?: ReadonlyArray<"low" | "medium" | "high" | "critical"> | undefined;
  /** Keeps findings in these repositories, by name. */
  repos?: ReadonlyArray<string> | undefined;
  /** Keeps findings in these repositories, by id. */
  repository_ids?: ReadonlyArray<string | number> | undefined;
  /** Keeps findings on this one branch. */
  ref?: string | undefined;
  /** Keeps findings that have been relevant since this time or later, in seconds since 1970. */
  since?: number | undefined;
  /**
   * Lists a finding once. Otherwise it is listed for each branch that it is on.
   *
   * @default false
   */
  dedup?: boolean | undefined;
  /** Keeps findings of these rules. */
  rules?: ReadonlyArray<string> | undefined;
  /** Keeps findings in these categories. */
  categories?: ReadonlyArray<string> | undefined;
  /** Keeps findings whose rule has this confidence. */
  confidence?: "low" | "medium" | "high" | undefined;
  /** For `sca` only. Keeps findings that are reachable in these ways. */
  exposures?: ReadonlyArray<"reachable" | "always_reachable" | "conditionally_reachable" | "unreachable" | "unknown"> | undefined;
  /** For `sca` only. Keeps findings in dependencies of these kinds. */
  transitivities?: ReadonlyArray<"direct" | "transitive" | "unknown"> | undefined;
  /** For `sca` only. Keeps findings whose dependency is malicious, or those whose is not. */
  is_malicious?: boolean | undefined;
  /**
   * The page's number. The first is 0.
   *
   * Must be at least 0.
   */
  page?: string | number | undefined;
  /**
   * How many findings a page holds at most.
   *
   * Must be at least 100 and at most 3000.
   *
   * @default 100
   */
  page_size?: number | undefined;
}

/** What `triageFindings` takes. */
export interface TriageFindingsInput {
  /** The deployment's slug, which `listDeployments` gives. */
  deploymentSlug?: string | undefined;
  /** The type of the findings to triage. */
  issue_type: "sast" | "sca" | "secrets";
  /** The findings to triage, by id. */
  issue_ids?: ReadonlyArray<string | number> | undefined;
  /** The state to give them. Give this, `new_note` or both. */
  new_triage_state?: "ignored" | "reviewing" | "fixing" | "reopened" | "provisionally_ignored" | undefined;
  /** Why they are ignored. It goes with the state `ignored` only. */
  new_triage_reason?: "acceptable_risk" | "false_positive" | "no_time" | "no_triage_reason" | "duplicate" | undefined;
  /** A note to add to them. */
  new_note?: string | undefined;
  /** Selects findings in these repositories, by name. */
  repos?: ReadonlyArray<string> | undefined;
  /** Selects findings in projects with these tags. */
  project_tags?: ReadonlyArray<string> | undefined;
  /** Selects findings of these rules. */
  rules?: ReadonlyArray<string> | undefined;
  /** Selects findings with these severities. */
  severities?: ReadonlyArray<"low" | "medium" | "high" | "critical"> | undefined;
  /** Selects findings in these categories. */
  categories?: ReadonlyArray<string> | undefined;
  /** Selects findings in these dependencies. */
  dependencies?: ReadonlyArray<string> | undefined;
  /** Selects findings on this branch. */
  ref?: string | undefined;
  /** Selects findings with this status. */
  status?: "open" | "fixed" | "ignored" | "reviewing" | "fixing" | "provisionally_ignored" | undefined;
  /** Selects findings since this time, in seconds since 1970, written as a string. */
  since?: string | undefined;
  /**
   * How many findings to triage at most.
   *
   * Must be at least 1 and at most 3000.
   *
   * @default 3000
   */
  limit?: number | undefined;
}

/** What `createSbomExport` takes. */
export interface CreateSbomExportInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The repository's id, which is its project's id. */
  repositoryId: string | number;
  /** The branch to export. */
  ref?: string | undefined;
  /** The file's format. */
  sbomOutputFormat?: "SBOM_OUTPUT_FORMAT_JSON" | "SBOM_OUTPUT_FORMAT_CYCLONEDX" | undefined;
  /** The format's version. */
  formatVersion?: {
    /**
     * The version of CycloneDX.
     *
     * @default "SBOM_CYCLONE_DX_VERSION_V1_4"
     */
    cyclonedxVersion?: "SBOM_CYCLONE_DX_VERSION_V1_4" | "SBOM_CYCLONE_DX_VERSION_V1_5" | "SBOM_CYCLONE_DX_VERSION_V1_6" | "SBOM_CYCLONE_DX_VERSION_V1_7" | undefined;
  } | undefined;
}

/** What `getSbomExport` takes. */
export interface GetSbomExportInput {
  /** The deployment's numeric id. `listDeployments` gives the ids that you can use. */
  deploymentId?: string | number | undefined;
  /** The `taskToken` that `createSbomExport` gave. */
  taskToken: string;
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
  /** The `cursor` of the previous response. Leave it out for the first page. */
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
  /** The ecosystems to look in. */
  ecosystem?: ReadonlyArray<"no_package_manager" | "npm" | "pypi" | "gomod" | "cargo" | "maven" | "gem" | "composer" | "nuget" | "pub" | "swiftpm" | "hex" | "cocoapods" | "mix" | "opam"> | undefined;
  /** Whether to look for direct dependencies, transitive ones, or those of which that is unknown. */
  transitivity?: ReadonlyArray<"UNKNOWN_TRANSITIVITY" | "TRANSITIVE" | "DIRECT"> | undefined;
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
  /** Whether `name` must be the package's whole name. Otherwise, any name that contains it matches. */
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

/** The values that the document lists for each enum. A server may send others. */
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
  Ecosystem: [
    "no_package_manager",
    "npm",
    "pypi",
    "gomod",
    "cargo",
    "maven",
    "gem",
    "composer",
    "nuget",
    "pub",
    "swiftpm",
    "hex",
    "cocoapods",
    "mix",
    "opam",
  ],
  Transitivity: ["UNKNOWN_TRANSITIVITY", "TRANSITIVE", "DIRECT"],
  FindingStatus: ["open", "fixed", "ignored", "reviewing", "fixing", "provisionally_ignored"],
  FindingSeverity: ["low", "medium", "high", "critical"],
  FindingConfidence: ["low", "medium", "high"],
  MemoryStage: ["AI_MEMORY_STAGE_LIVE"],
  ReviewCommentContentType: ["REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM"],
  ProductType: ["PRODUCT_SAST"],
  OrgRole: ["ORG_ROLE_ADMIN"],
  AuthorizedSourceType: ["simple"],
  NotificationSeverity: ["SEVERITY_INFO"],
  NotificationStatus: ["STATUS_DELIVERED"],
  "ListFindingsInput.issue_type": ["sast", "sca", "ai_sast"],
  "ListFindingsInput.exposures": [
    "reachable",
    "always_reachable",
    "conditionally_reachable",
    "unreachable",
    "unknown",
  ],
  "ListFindingsInput.transitivities": ["direct", "transitive", "unknown"],
  "TriageFindingsInput.issue_type": ["sast", "sca", "secrets"],
  "TriageFindingsInput.new_triage_state": ["ignored", "reviewing", "fixing", "reopened", "provisionally_ignored"],
  "TriageFindingsInput.new_triage_reason": [
    "acceptable_risk",
    "false_positive",
    "no_time",
    "no_triage_reason",
    "duplicate",
  ],
  "CreateSbomExportInput.sbomOutputFormat": ["SBOM_OUTPUT_FORMAT_JSON", "SBOM_OUTPUT_FORMAT_CYCLONEDX"],
  "CreateSbomExportInput.formatVersion.cyclonedxVersion": [
    "SBOM_CYCLONE_DX_VERSION_V1_4",
    "SBOM_CYCLONE_DX_VERSION_V1_5",
    "SBOM_CYCLONE_DX_VERSION_V1_6",
    "SBOM_CYCLONE_DX_VERSION_V1_7",
  ],
  "GetSbomExportResult.status": [
    "SBOM_EXPORT_STATUS_IN_PROGRESS",
    "SBOM_EXPORT_STATUS_COMPLETED",
    "SBOM_EXPORT_STATUS_FAILED",
  ],
} as const;
