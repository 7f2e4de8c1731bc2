operationId: createMemory
x-route: POST /api/ai/deployments/{deploymentId}/memories
summary: Create a memory
description: >-
  Stores guidance that reduces noise in findings. The response is the stored memory, with its stage.
tags: [Memories]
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
        required: [memory]
        x-assumption:
          keyword: required
          reason: Required fields are not documented. The call has no meaning without these.
        properties:
          memory: { $ref: ../schemas/ai.yaml#/MemoryDraft }
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
      example:
        deploymentId: "1"
        memory:
          content: Queries built with db.sql are parameterised, so they are not SQL injection.
          repositoryId: "42"
          vulnerabilityClass: SQL injection
          pathPrefixes: [src/db/]
responses:
  "200":
    description: The stored memory.
    content:
      application/json:
        schema:
          type: object
          required: [memory]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            memory: { $ref: ../schemas/ai.yaml#/Memory }
        example:
          memory:
            id: "302"
            content: Queries built with db.sql are parameterised, so they are not SQL injection.
            repositoryId: "42"
            vulnerabilityClass: SQL injection
            pathPrefixes: [src/db/]
            repositoryName: acme/payments-api
            createdBy: security-team
            createdAt: "2026-01-13T10:15:00Z"
            stage: AI_MEMORY_STAGE_LIVE
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
