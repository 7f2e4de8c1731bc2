operationId: listFindings
x-route: GET /api/v1/deployments/{deploymentSlug}/findings
summary: List findings
description: >-
  Lists the findings of one type, newest first, a page at a time: issues in code, or vulnerabilities in
  dependencies. Pages are numbered, so triaging while you iterate shifts them. Collect the ids first.
tags: [Findings]
x-maturity: experimental
x-effect: read
x-pagination:
  style: page
  cursor: page
  firstPage: 0
  items: findings
  pageSize: page_size
parameters:
  - { $ref: ../parameters.yaml#/deploymentSlug }
  - name: issue_type
    in: query
    required: true
    x-assumption:
      keyword: required
      reason: The server reads a missing value as `sast`, and silently leaves out every other finding.
    description: "`sast` for code findings, `sca` for supply-chain findings, or `ai_sast` for AI code findings."
    schema: { type: string, enum: [sast, sca, ai_sast] }
    example: sca
  - name: status
    in: query
    description: Keeps findings with this status. Left out, all are listed.
    schema: { $ref: ../schemas/findings.yaml#/FindingStatus }
  - name: severities
    in: query
    description: Keeps findings with any of these severities.
    explode: true
    x-assumption: &repeated
      keyword: explode
      reason: How a list is written is not documented here. It is taken to repeat its name, as `tags` does.
    schema:
      type: array
      minItems: 1
      x-assumption: &notEmpty
        keyword: minItems
        reason: A query can't hold an empty list, and without it the server would list every finding.
      items: { $ref: ../schemas/findings.yaml#/FindingSeverity }
  - name: repos
    in: query
    description: Keeps findings in these repositories, by name.
    explode: true
    x-assumption: *repeated
    schema:
      type: array
      minItems: 1
      x-assumption: *notEmpty
      items: { type: string }
  - name: repository_ids
    in: query
    description: Keeps findings in these repositories, by id.
    explode: true
    x-assumption: *repeated
    schema:
      type: array
      minItems: 1
      x-assumption: *notEmpty
      items: { type: integer, x-id: true }
  - name: ref
    in: query
    description: Keeps findings on this one branch.
    schema: { type: string }
  - name: since
    in: query
    description: Keeps findings that have been relevant since this time or later, in seconds since 1970.
    schema: { type: number }
  - name: dedup
    in: query
    description: Lists a finding once. Otherwise it is listed for each branch that it is on.
    schema: { type: boolean, default: false }
  - name: rules
    in: query
    description: Keeps findings of these rules.
    explode: true
    x-assumption: *repeated
    schema:
      type: array
      minItems: 1
      x-assumption: *notEmpty
      items: { type: string }
  - name: categories
    in: query
    description: Keeps findings in these categories.
    explode: true
    x-assumption: *repeated
    schema:
      type: array
      minItems: 1
      x-assumption: *notEmpty
      items: { type: string }
  - name: confidence
    in: query
    description: Keeps findings whose rule has this confidence.
    schema: { $ref: ../schemas/findings.yaml#/FindingConfidence }
  - name: exposures
    in: query
    description: For `sca` only. Keeps findings that are reachable in these ways.
    explode: true
    x-assumption: *repeated
    schema:
      type: array
      minItems: 1
      x-assumption: *notEmpty
      items:
        type: string
        enum: [reachable, always_reachable, conditionally_reachable, unreachable, unknown]
  - name: transitivities
    in: query
    description: For `sca` only. Keeps findings in dependencies of these kinds.
    explode: true
    x-assumption: *repeated
    schema:
      type: array
      minItems: 1
      x-assumption: *notEmpty
      items: { type: string, enum: [direct, transitive, unknown] }
  - name: is_malicious
    in: query
    description: For `sca` only. Keeps findings whose dependency is malicious, or those whose is not.
    schema: { type: boolean }
  - { $ref: ../parameters.yaml#/page }
  - name: page_size
    in: query
    description: How many findings a page holds at most.
    schema: { type: integer, minimum: 100, maximum: 3000, default: 100 }
responses:
  "200":
    description: One page of findings. There is no total.
    content:
      application/json:
        schema:
          type: object
          required: [findings]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            findings:
              type: array
              description: The findings on this page.
              items: { $ref: ../schemas/findings.yaml#/Finding }
        example:
          findings:
            - id: 1001
              ref: refs/heads/main
              repository: { name: acme/payments-api, url: "https://git.example.com/acme/payments-api" }
              severity: high
              confidence: high
              status: open
              categories: [security]
              created_at: "2026-01-05T10:12:00Z"
              relevant_since: "2026-01-05T10:12:00Z"
              location: { file_path: admin/yarn.lock, line: 10, column: 1, end_line: 10, end_column: 20 }
              rule: { name: vulnerable-dependency, message: This version has a known vulnerability. }
              vulnerability_identifier: CVE-2021-23337
              is_malicious: false
              reachability: always reachable
              found_dependency: { package: lodash, version: 4.17.15, ecosystem: npm, transitivity: direct }
              fix_recommendations: [{ package: lodash, version: 4.17.21 }]
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
