MemoryDraft:
  type: object
  description: "A memory as a request gives it: guidance that reduces noise in findings."
  properties:
    id:
      type: string
      description: The memory's id.
      x-id: true
    content:
      type: string
      description: The guidance itself.
    ruleId:
      type: string
      description: The id of the rule that it is about.
      x-id: true
    ruleName:
      type: string
      description: The name of that rule.
    repositoryId:
      type: string
      description: The id of the repository that it is about.
      x-id: true
    repositoryName:
      type: string
      description: The name of that repository.
    createdBy:
      type: string
      description: Who created it.
    vulnerabilityClass:
      type: string
      description: The class of vulnerability that it is about.
    createdAt:
      type: string
      format: date-time
      description: When it was created.
    context:
      type: array
      description: Context that goes with the guidance.
      items: { type: string }
    pathPrefixes:
      type: array
      description: The path prefixes that it is about.
      items: { type: string }
    projectTagId:
      type: integer
      description: The id of the project tag that it is about.
      x-id: true
    suggestionSources:
      type: object
      description: What led to the memory being suggested.
      properties:
        sources:
          type: array
          description: One entry for each source.
          items: { $ref: "#/SuggestionSource" }
    preanalysisCounts: { $ref: "#/PreanalysisCounts" }

Memory:
  description: Stored guidance that reduces noise in findings.
  allOf:
    - { $ref: "#/MemoryDraft" }
    - type: object
      required: [id]
      x-assumption:
        keyword: required
        reason: Required fields are not documented. A record is taken to carry what identifies it.
      properties:
        id:
          type: string
          description: The memory's id, which `deleteMemory` takes as `memoryId`.
          x-id: true
        stage: { $ref: "#/MemoryStage" }

MemoryStage:
  description: The stage that a memory is in. Only responses have it. Other values may appear.
  anyOf:
    - type: string
      enum: [AI_MEMORY_STAGE_LIVE]
    - type: string

SuggestionSource:
  type: object
  description: One source of a suggested memory.
  properties:
    note:
      type: string
      description: The source's note.
    createdBy:
      type: string
      description: Who created the source.
    sampleIssueId:
      type: string
      description: The id of a sample issue.
      x-id: true
    prCommentUrl:
      type: string
      description: A link to the pull request comment.
    reviewCommentId:
      type: string
      description: The id of the review comment.
      x-id: true
    createdAt:
      type: string
      format: date-time
      description: When the source was created.

PreanalysisCounts:
  type: object
  description: A pre-analysis of how the memory changes verdicts. The counts are strings.
  properties:
    newlyTruePositive:
      type: string
      description: How many become true positives.
    newlyFalsePositive:
      type: string
      description: How many become false positives.
    remainsTruePositive:
      type: string
      description: How many stay true positives.
    remainsFalsePositive:
      type: string
      description: How many stay false positives.

CombinedTask:
  type: object
  description: The AI work to do.
  properties:
    deploymentId:
      type: string
      description: The deployment's id, as in the path.
      x-id: true
      x-path-id: true
    issueIds:
      type: array
      description: The ids of the issues to work on.
      items: { type: string, x-id: true }
    regenerate:
      type: boolean
      description: Whether to generate results again.
    memory:
      $ref: "#/MemoryDraft"
      description: A memory for the task.

CombinedTaskFilter:
  type: object
  description: Which issues a combined task covers.
  x-filter: true
  properties:
    ids:
      type: array
      description: Selects by id.
      items: { type: string, x-id: true }
    repositoryNames:
      type: array
      description: Selects by repository name.
      items: { type: string }
    repositoryIds:
      type: array
      description: Selects by repository id.
      items: { type: string, x-id: true }
    repositoryTags:
      type: array
      description: Selects by repository tag.
      items: { type: string }
    refs:
      type: array
      description: Selects by git ref.
      items: { type: string }
    repositoryRefIds:
      type: array
      description: Selects by the id of a repository's ref.
      items: { type: string, x-id: true }
    aiSensitivities:
      type: array
      description: Selects by AI sensitivity.
      items: { type: string }
    teamNames:
      type: array
      description: Selects by team name.
      items: { type: string }
    policySlugs:
      type: array
      description: Selects by policy slug.
      items: { type: string }
    rules:
      type: array
      description: Selects by rule.
      items: { type: string }
    ruleIds:
      type: array
      description: Selects by rule id.
      items: { type: string, x-id: true }
    rulesets:
      type: array
      description: Selects by ruleset.
      items: { type: string }
    categories:
      type: array
      description: Selects by category.
      items: { type: string }
    dependencies:
      type: array
      description: Selects by dependency.
      items: { type: string }
    cves:
      type: array
      description: Selects by CVE.
      items: { type: string }
    issueParentIds:
      type: array
      description: Selects by the id of an issue's parent.
      items: { type: string, x-id: true }
    secretTypes:
      type: array
      description: Selects by type of secret.
      items: { type: string }
    advisoryIds:
      type: array
      description: Selects by advisory id.
      items: { type: string, x-id: true }
    filePaths:
      type: array
      description: Selects by file path.
      items: { type: string }
    since:
      type: string
      format: date-time
      description: The start of the period to select.
    until:
      type: string
      format: date-time
      description: The end of the period to select.
    excludeHistorical:
      type: boolean
      description: Whether to leave out historical issues.
    onPrimaryBranch:
      type: boolean
      description: Selects by whether an issue is on the primary branch.
    includeTicketed:
      type: boolean
      description: Whether to include issues that have a ticket.
    includeAiMemoryRendered:
      type: boolean
      description: Whether to include issues for which a memory was rendered.
    includeArchived:
      type: boolean
      description: >-
        `true` selects **only** the issues of archived repositories. Left out, it selects only the others.
    hasInFlightAutofixPr:
      type: boolean
      description: Selects by whether an autofix pull request is in flight.
    aiMemoryWillFlipVerdict:
      type: string
      description: Selects by a memory that will flip the verdict. The value's form is not documented.
    aiMemoryReferenced:
      type: string
      description: Selects by a memory that was referenced. The value's form is not documented.
    aiMemoryRendered:
      type: string
      description: Selects by a memory that was rendered. The value's form is not documented.
    memoryIdInScope:
      type: string
      description: Selects by the id of a memory that is in scope.
      x-id: true
