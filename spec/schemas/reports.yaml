TimePeriod:
  type: object
  description: A span of time.
  properties:
    since:
      type: string
      format: date-time
      description: Its start.
    until:
      type: string
      format: date-time
      description: Its end.

ReportFilters:
  type: object
  description: What a report covers.
  x-filter: true
  properties:
    timePeriod:
      $ref: "#/TimePeriod"
      description: The period to report on.
    projects:
      type: array
      description: The projects to cover.
      items: { type: string }
    tags:
      type: array
      description: The tags to cover.
      items: { type: string }
    teams:
      type: array
      description: The teams to cover.
      items: { type: string }
    ruleIds:
      type: array
      description: The rules to cover, by id.
      items: { type: string, x-id: true }
    findingCategories:
      type: array
      description: The categories of finding to cover.
      items: { type: string }
    projectIds:
      type: array
      description: The projects to cover, by id.
      items: { type: string, x-id: true }

MalwareSummaryFilters:
  type: object
  description: >-
    What the malware-protection summary covers. Of the report filters it uses only the period.
  x-filter: true
  properties:
    timePeriod:
      $ref: "#/TimePeriod"
      description: The period to report on.

BacklogBucket:
  type: object
  description: The backlog in one span of time, by product.
  required: [timePeriod]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    timePeriod:
      $ref: "#/TimePeriod"
      description: The span that the bucket covers.
    code:
      type: integer
      description: The code backlog.
    sca:
      type: integer
      description: The supply-chain backlog.
    secrets:
      type: integer
      description: The secrets backlog.

PeriodSummary:
  type: object
  description: Package malware-protection totals for one period.
  properties:
    totalScans:
      type: integer
      description: The number of scans.
    totalBlockingScans:
      type: integer
      description: The number of blocking scans.
    totalScanningUsers:
      type: integer
      description: The number of users who scanned.
