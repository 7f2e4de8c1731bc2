Project:
  type: object
  description: A group of files that is scanned, normally a repository.
  required: [id, name]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: integer
      description: The project's id. The supply-chain operations take it as a repository id.
      x-id: true
    name:
      type: string
      description: A repository-style name, such as `acme/payments-api`.
    createTime:
      type: string
      format: date-time
      description: When the project was created.
    tags:
      type: array
      description: The tags on the project.
      items: { type: string }
    latestScanId:
      type: integer
      description: The id of its most recent scan.
      x-id: true
    url:
      type: string
      description: The repository's URL.
    primaryBranchId:
      type: integer
      description: The id of its primary branch. It may arrive as a string.
      x-id: true
    defaultBranchId:
      type: integer
      description: The id of its default branch. It may arrive as a string.
      x-id: true
    scmType: { $ref: "#/ScmType" }

ScmType:
  type: string
  description: >-
    The kind of source code host. For a hosted git provider it is `SCM_TYPE_` followed by the provider's name.
    No list of values is published.

ProjectStatus:
  type: string
  description: >-
    A status to filter projects by. The API also names `PROJECT_STATUS_UNSPECIFIED`, which the filter does not
    list. What each status means is not documented.
  enum:
    - PROJECT_STATUS_SETUP
    - PROJECT_STATUS_NOT_SETUP
    - PROJECT_STATUS_ARCHIVED

ProjectsFilter:
  type: object
  description: Which projects to list. A field that is left out filters nothing.
  x-filter: true
  properties:
    assignedToTeams:
      type: boolean
      description: >-
        `true` keeps projects with at least one non-default team. `false` keeps those with only default teams,
        or none.
    names:
      type: array
      description: Keeps projects whose name contains any of these substrings.
      items: { type: string }
    statuses:
      type: array
      description: Keeps projects that have any of these statuses.
      items: { $ref: "#/ProjectStatus" }

BulkEditFilters:
  type: object
  description: >-
    Which projects a bulk edit changes. The server may read `false` and `0` as "not set", so a filter of only
    those may select every project.
  x-filter: true
  properties:
    search:
      type: string
      description: Text to search projects by.
    codeAccess:
      type: boolean
      description: Selects by whether the platform can read the code.
    lastScanSince:
      type: string
      format: date-time
      description: Selects by a last scan since this time.
    setup:
      type: boolean
      description: Selects by whether the project is set up.
    archived:
      type: boolean
      description: Selects by whether the project is archived.
    ids:
      type: array
      description: Selects the projects with these ids.
      items: { type: string, x-id: true }
    hasSmsSetup:
      type: boolean
      description: Selects by whether the project has an SMS set-up. The abbreviation is not documented.
    isScmRepository:
      type: boolean
      description: Selects by whether the project is a repository on a source code host.
    invertSearch:
      type: boolean
      description: Inverts `search`. It selects nothing by itself.
    isLocalScanProject:
      type: boolean
      description: Selects by whether the project comes from local scans.
    tagId:
      type: integer
      description: Selects by the id of a tag.
      x-id: true

BulkEditChange:
  type: object
  description: What a bulk edit does to each selected project.
  properties:
    updateTags:
      type: boolean
      description: Whether to update the tags from `tags`. Without it, `tags` is ignored.
    tags:
      type: array
      description: >-
        The tags for `updateTags`. Whether they replace or add to a project's tags is not documented, so
        include those that must stay.
      x-switch: updateTags
      items: { type: string }
    managedScans: { $ref: "#/ManagedScans" }
    aiScans: { $ref: "#/AiScans" }

BulkEditFailure:
  type: object
  description: Projects that a bulk edit could not change, and why.
  properties:
    code: { $ref: "#/UpdateErrorCode" }
    message:
      type: string
      description: What went wrong.
    ids:
      type: array
      description: The ids of the projects that it went wrong for.
      items: { type: string, x-id: true }

UpdateErrorCode:
  description: The kind of failure in a bulk edit. Other values may appear.
  anyOf:
    - type: string
      enum: [UPDATE_ERROR_CODE_BAD_REQUEST]
    - type: string

ManagedScans:
  type: object
  description: A project's managed scan settings.
  properties:
    diffScan:
      type: boolean
      description: Whether managed diff scans are on.
    numConfigs:
      type: integer
      description: The number of managed scan configurations.
    fullScan:
      type: boolean
      description: Whether managed full scans are on.

AiScans:
  type: object
  description: A project's AI scan settings.
  properties:
    fullScan:
      type: boolean
      description: Whether AI full scans are on.

ScannedProject:
  type: object
  description: A project, with the time of its last scan.
  required: [id, name]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: integer
      description: The project's id.
      x-id: true
    name:
      type: string
      description: The project's name, such as `acme/web`.
    tags:
      type: array
      description: The project's tags.
      items: { type: string }
    url:
      type: string
      description: The repository's URL.
    created_at:
      type: string
      description: When the project was created.
      format: date-time
      x-assumption: &timestamp
        keyword: format
        reason: The field's type is not documented. It is taken to be a timestamp, like the API's others.
    latest_scan_at:
      type: string
      description: When it was last scanned. Left out if it never was.
      format: date-time
      x-assumption: *timestamp
    primary_branch:
      type: string
      description: Its primary branch.
    default_branch:
      type: string
      description: Its default branch on the source code host.
