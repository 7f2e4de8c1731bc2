operationId: listDeployments
x-route: GET /api/v1/deployments
summary: List deployments
description: Lists the deployments that the token can reach. It needs no deployment id, so use it to find yours.
tags: [Deployments]
x-maturity: experimental
x-assumption:
  keyword: x-maturity
  reason: >-
    The provider states no maturity level for this operation, so it takes the weakest promise.
x-effect: read
responses:
  "200":
    description: The token's deployments.
    content:
      application/json:
        schema:
          type: object
          required: [deployments]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            deployments:
              type: array
              description: The deployments that the token can reach.
              items: { $ref: ../schemas/deployments.yaml#/DeploymentSummary }
        example:
          deployments:
            - id: 1
              slug: acme
              name: acme
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
