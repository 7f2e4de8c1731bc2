operationId: listSuggestedMemories
x-route: GET /api/ai/deployments/{deploymentId}/memories/suggested
summary: List suggested memories
description: Lists the memories that the platform suggests, with what led to each suggestion.
tags: [Memories]
x-maturity: experimental
x-effect: read
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
responses:
  "200":
    description: The suggestions.
    content:
      application/json:
        schema:
          type: object
          required: [memories]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            memories:
              type: array
              description: The suggested memories.
              items: { $ref: ../schemas/ai.yaml#/Memory }
        example:
          memories:
            - id: "301"
              content: Keys under fixtures/ are test data, not live secrets.
              repositoryId: "42"
              repositoryName: acme/payments-api
              pathPrefixes: [fixtures/]
              createdAt: "2026-01-10T08:00:00Z"
              suggestionSources:
                sources:
                  - note: Test key
                    createdBy: security-team
                    sampleIssueId: "1001"
                    createdAt: "2026-01-09T16:42:10Z"
              preanalysisCounts:
                newlyTruePositive: "0"
                newlyFalsePositive: "14"
                remainsTruePositive: "2"
                remainsFalsePositive: "5"
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
