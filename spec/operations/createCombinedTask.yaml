operationId: createCombinedTask
x-route: POST /api/ai/{deploymentId}/combined_task
summary: Create a combined AI task
description: >-
  Creates a combined AI task from a description of the work and a filter on issues. The shape of the reply is
  not documented.
tags: [AI tasks]
x-maturity: experimental
x-assumption:
  keyword: x-maturity
  reason: >-
    The provider states no maturity level for this operation, so it takes the weakest promise.
x-effect: write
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
          description: Whatever the platform answers.
          additionalProperties: true
          x-assumption:
            keyword: type
            reason: The reply's shape is not documented. Every other reply is a JSON object.
        example: {}
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
