operationId: getBacklogByProduct
x-route: POST /api/reporting/{deploymentId}/reports/backlog/by-product
summary: Get the backlog by product
description: >-
  Reports the backlog over time, in buckets, with one figure each for code, supply chain and secrets.
tags: [Reports]
x-maturity: beta
x-effect: read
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
          filters: { $ref: ../schemas/reports.yaml#/ReportFilters }
      example:
        filters:
          timePeriod:
            since: "2026-01-01T00:00:00Z"
            until: "2026-01-15T00:00:00Z"
          tags: [team:payments]
responses:
  "200":
    description: The backlog over time.
    content:
      application/json:
        schema:
          type: object
          required: [buckets]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            buckets:
              type: array
              description: One entry for each span of time.
              items: { $ref: ../schemas/reports.yaml#/BacklogBucket }
        example:
          buckets:
            - timePeriod:
                since: "2026-01-01T00:00:00Z"
                until: "2026-01-08T00:00:00Z"
              code: 128
              sca: 342
              secrets: 9
            - timePeriod:
                since: "2026-01-08T00:00:00Z"
                until: "2026-01-15T00:00:00Z"
              code: 117
              sca: 310
              secrets: 6
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
