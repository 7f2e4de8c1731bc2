Repository:
  type: object
  description: >-
    The full record of a project, as a sync returns it. Its ids are strings, where `Project` has integers.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: string
      description: The repository's id.
      x-id: true
    name:
      type: string
      description: The repository's name.
    url:
      type: string
      description: The repository's URL.
    deploymentId:
      type: string
      description: The id of its deployment.
      x-id: true
    firstScanId:
      type: string
      description: The id of its first scan.
      x-id: true
    defaultBranch:
      type: string
      description: Its default branch.
    repositoryScmLinkId:
      type: string
      description: The id of its link to the source code host.
      x-id: true
    tags:
      type: array
      description: The tags on the repository.
      items: { type: string }
    ignoredFiles:
      type: array
      description: Files that scans ignore.
      items: { type: string }
    linkedRepos:
      type: array
      description: Repositories that are linked to this one.
      items: { type: string }
    provisionedAt:
      type: string
      format: date-time
      description: When it was provisioned.
    latestFullScaScanAt:
      type: string
      format: date-time
      description: When its latest full supply-chain scan ran.
    archivedAt:
      type: string
      format: date-time
      description: When it was archived.
    scmLastSyncedAt:
      type: integer
      description: When it was last synchronised with the source code host. The unit is not documented.
    isArchived:
      type: boolean
      description: Whether it is archived.
    isDisconnected:
      type: boolean
      description: Whether it is disconnected.
    hasCodeAccess:
      type: boolean
      description: Whether the platform can read its code.
    isSetup:
      type: boolean
      description: Whether it is set up.
    isScmArchived:
      type: boolean
      description: Whether it is archived on the source code host.
    isPlatformArchived:
      type: boolean
      description: Whether it is archived on the platform.
    authorizedScopes:
      $ref: "#/RepoScope"
      description: The scope of access that is authorized on it. It may arrive as a list of scopes.
    provider:
      type: string
      description: >-
        The provider that hosts it: `PROVIDER_` followed by the provider's name. No list of values is
        published.
    scmType: { $ref: ./projects.yaml#/ScmType }
    latestScan:
      $ref: "#/Scan"
      description: Its most recent scan.
    productIgnoredFiles: { $ref: "#/ProductIgnoredFiles" }
    managedScans: { $ref: ./projects.yaml#/ManagedScans }
    aiScans: { $ref: ./projects.yaml#/AiScans }
    refs:
      type: array
      description: Its git refs.
      items: { $ref: "#/RepositoryRef" }
    primaryRef: { $ref: "#/PrimaryRef" }
    defaultRef:
      $ref: "#/NamedRef"
      description: Its default ref.
    lastScannedRef:
      $ref: "#/NamedRef"
      description: The ref that was scanned last.
    latestFullScaScanParserErrors:
      type: object
      description: What the latest full supply-chain scan could not parse.
      properties:
        errors:
          type: array
          description: One entry for each parse failure.
          items: { $ref: "#/ParserError" }
    scaInfo:
      type: object
      description: Its supply-chain figures.
      properties:
        dependencyCounts:
          type: object
          description: Counts of its dependencies. The keys are not documented.
          additionalProperties: true
    tokenScopes: { $ref: "#/TokenScopes" }
    cloudContext: { $ref: "#/CloudContext" }

RepoScope:
  description: The scope of access that is authorized on a repository. Other values may appear.
  anyOf:
    - type: string
      enum: [REPO_SCOPE_READ_FINDING]
    - type: string

Scan:
  type: object
  description: One scan of a repository.
  properties:
    id:
      type: string
      description: The scan's id.
      x-id: true
    startedAt:
      type: string
      format: date-time
      description: When it started.
    completedAt:
      type: string
      format: date-time
      description: When it completed.
    exitCode:
      type: string
      description: Its exit code, as a string.
    hasLogs:
      type: boolean
      description: Whether it has logs.
    status: { $ref: "#/ScanStatus" }
    isManagedScanPlaceholder:
      type: boolean
      description: Whether this record stands in for a managed scan.
    aiFailureReason: { $ref: "#/AiScanFailureReason" }

ScanStatus:
  description: How far a scan has got. Other values may appear.
  anyOf:
    - type: string
      enum: [SCAN_STATUS_RUNNING]
    - type: string

AiScanFailureReason:
  description: Why an AI scan failed. Other values may appear.
  anyOf:
    - type: string
      enum: [AI_SCAN_JOB_FAILURE_REASON_GIT_BRANCH_NOT_FOUND]
    - type: string

ProductIgnoredFiles:
  type: object
  description: Files that each product ignores.
  properties:
    sast:
      type: array
      description: Ignored by code scans.
      items: { type: string }
    sca:
      type: array
      description: Ignored by supply-chain scans.
      items: { type: string }
    secrets:
      type: array
      description: Ignored by secret scans.
      items: { type: string }

RepositoryRef:
  type: object
  description: A git ref of a repository, and the roles that it has.
  properties:
    repoRefId:
      type: string
      description: The ref's id.
      x-id: true
    ref:
      type: string
      description: The ref's name.
    isDefault:
      type: boolean
      description: Whether it is the default ref.
    isPrimary:
      type: boolean
      description: Whether it is the primary ref.

PrimaryRef:
  type: object
  description: A repository's primary ref.
  properties:
    id:
      type: string
      description: The ref's id.
      x-id: true
    ref:
      type: string
      description: The ref's name.
    isOverride:
      type: boolean
      description: Whether it was set as an override.

NamedRef:
  type: object
  description: A git ref, by id and name.
  properties:
    id:
      type: string
      description: The ref's id.
      x-id: true
    ref:
      type: string
      description: The ref's name.

ParserError:
  type: object
  description: Something that a supply-chain scan could not parse.
  properties:
    location: { $ref: "#/SourceLocation" }
    reason:
      type: string
      description: Why parsing failed.
    parser:
      type: string
      description: The parser that failed.
    text:
      type: string
      description: The text that it failed on.

SourceLocation:
  type: object
  description: A span in a file. Lines and columns are strings.
  properties:
    path:
      type: string
      description: The file's path.
    startLine:
      type: string
      description: The first line.
    startCol:
      type: string
      description: The first column.
    endLine:
      type: string
      description: The last line.
    endCol:
      type: string
      description: The last column.
    url:
      type: string
      description: A link to the span.
    committedAt:
      type: string
      format: date-time
      description: When it was committed.

TokenScopes:
  type: object
  description: What the repository's token may do.
  properties:
    readMetadata:
      type: boolean
      description: Read metadata.
    readPullRequest:
      type: boolean
      description: Read pull requests.
    writePullRequestComment:
      type: boolean
      description: Comment on pull requests.
    readContents:
      type: boolean
      description: Read contents.
    readMembers:
      type: boolean
      description: Read members.
    manageWebhooks:
      type: boolean
      description: Manage webhooks.
    writeContents:
      type: boolean
      description: Write contents.
    writePullRequest:
      type: boolean
      description: Write pull requests.

CloudContext:
  type: object
  description: What is known of the repository in the cloud.
  properties:
    id:
      type: string
      description: The context's id.
      x-id: true
    cnappInstallationId:
      type: string
      description: The id of the cloud-security (CNAPP) installation.
      x-id: true
    cnappInstallationBaseUrl:
      type: string
      description: That installation's base URL.
    source: { $ref: "#/CloudContextSource" }
    isDeployed:
      type: boolean
      description: Whether the repository is deployed.
    publicExposure:
      type: boolean
      description: Whether it is exposed to the public.
    lastSuccessfulIngestionCompletedAt:
      type: string
      format: date-time
      description: When the last successful ingestion completed.

CloudContextSource:
  description: Where a cloud context came from. Other values may appear.
  anyOf:
    - type: string
      enum: [CLOUD_CONTEXT_SOURCE_MANUAL]
    - type: string
