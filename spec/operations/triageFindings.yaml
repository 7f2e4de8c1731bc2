operationId: triageFindings
x-route: POST /api/v1/deployments/{deploymentSlug}/triage
summary: Triage findings
description: >-
  Marks findings as ignored (a false positive, say, or an acceptable risk), under review, being fixed or
  reopened, or adds a note to them. Select them by id or by filters. A selection wider than `limit` is done only
  in part. The same finding on other branches is triaged too.
tags: [Findings]
x-maturity: experimental
x-effect: write
x-bulk:
  selectors: [issue_ids, repos, project_tags, rules, severities, categories, dependencies, ref, status, since]
  changes: [new_triage_state, new_note]
  limit: { input: limit, count: num_triaged, ids: issue_ids }
parameters:
  - { $ref: ../parameters.yaml#/deploymentSlug }
requestBody:
  required: true
  x-assumption:
    keyword: required
    reason: Whether the body may be left out is not documented, so one is always sent.
  content:
    application/json:
      schema:
        type: object
        required: [issue_type]
        properties:
          issue_type:
            type: string
            description: The type of the findings to triage.
            enum: [sast, sca, secrets]
          issue_ids:
            type: array
            description: The findings to triage, by id.
            items: { type: integer, x-id: true }
          new_triage_state:
            type: string
            description: The state to give them. Give this, `new_note` or both.
            enum: [ignored, reviewing, fixing, reopened, provisionally_ignored]
          new_triage_reason:
            type: string
            description: Why they are ignored. It goes with the state `ignored` only.
            enum: [acceptable_risk, false_positive, no_time, no_triage_reason, duplicate]
          new_note:
            type: string
            description: A note to add to them.
            maxLength: 3000
          repos:
            type: array
            description: Selects findings in these repositories, by name.
            items: { type: string }
          project_tags:
            type: array
            description: Selects findings in projects with these tags.
            items: { type: string }
          rules:
            type: array
            description: Selects findings of these rules.
            items: { type: string }
          severities:
            type: array
            description: Selects findings with these severities.
            items: { $ref: ../schemas/findings.yaml#/FindingSeverity }
          categories:
            type: array
            description: Selects findings in these categories.
            items: { type: string }
          dependencies:
            type: array
            description: Selects findings in these dependencies.
            items: { type: string }
          ref:
            type: string
            description: Selects findings on this branch.
          status:
            $ref: ../schemas/findings.yaml#/FindingStatus
            description: Selects findings with this status.
          since:
            type: string
            description: Selects findings since this time, in seconds since 1970, written as a string.
          limit:
            type: integer
            description: How many findings to triage at most.
            minimum: 1
            maximum: 3000
            default: 3000
      example:
        issue_type: sca
        issue_ids: [1001]
        new_triage_state: ignored
        new_triage_reason: false_positive
responses:
  "200":
    description: The findings that were triaged.
    content:
      application/json:
        schema:
          type: object
          required: [num_triaged, triaged_issues]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            num_triaged:
              type: integer
              description: How many were triaged. With the same findings on other branches, it can pass `limit`.
            triaged_issues:
              type: array
              description: Their ids.
              items: { type: integer, x-id: true }
        example:
          num_triaged: 1
          triaged_issues: [1001]
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
