operationId: createCombinedTask
x-route: POST /api/ai/{deploymentId}/combined_task
summary: Create a combined AI task
description: >-
  Creates a combined AI task from a description of the work and a filter on issues. Some of the work can fail
  to start and the call still answer 200, with those failures in `failures`.
tags: [AI tasks]
x-maturity: experimental
x-assumption:
  keyword: x-maturity
  reason: >-
    The provider states no maturity level for this operation, so it takes the weakest promise.
x-effect: write
x-bulk:
  filter: filter
  filterOptional: true
  errors: failures
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
requestBody:
  required: true
  x-assumption:
    keyword: required
    reason: Whether the body may be left out is not documented, so one is always sent.
  content:
    application/json:
      schema:
        type: object
        properties:
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          task: { $ref: ../schemas/ai.yaml#/CombinedTask }
          filter: { $ref: ../schemas/ai.yaml#/CombinedTaskFilter }
      example:
        deploymentId: "1"
        task:
          deploymentId: "1"
          issueIds: ["1001"]
          regenerate: true
        filter:
          repositoryIds: ["42"]
          onPrimaryBranch: true
          since: "2026-01-01T00:00:00Z"
responses:
  "200":
    description: The task was created.
    content:
      application/json:
        schema:
          type: object
          description: What was started, and what was not. It may have other fields.
          additionalProperties: true
          properties:
            numAnalyzed:
              type: string
              description: How many were analyzed, as a string of digits.
            groupId:
              type: string
              description: The id of the group of work.
              x-id: true
              x-assumption:
                keyword: type
                reason: The id's type is not documented. The operation's other ids are strings.
            failures:
              type: array
              description: What could not be started. The shape of an item is not documented.
              items: {}
        example:
          numAnalyzed: "1"
          groupId: "1"
          failures: []
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
