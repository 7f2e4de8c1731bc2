operationId: listAuthorizedResources
x-route: GET /api/auth/authorized_resources
summary: List authorized resources
description: >-
  Lists the organizations and deployments that are available to the caller. It takes a signed-in user's JWT,
  not an API token. With an API token, use `listDeployments`.
tags: [Users]
x-maturity: experimental
x-effect: read
security:
  - PlatformJWT: []
responses:
  "200":
    description: What is available to the caller.
    content:
      application/json:
        schema:
          type: object
          required: [current, joinable, scm]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            current:
              type: array
              description: The caller's current ones.
              items: { $ref: ../schemas/deployments.yaml#/AuthorizedResource }
            joinable:
              type: array
              description: Those that the caller can join.
              items: { $ref: ../schemas/deployments.yaml#/AuthorizedResource }
            scm:
              type: array
              description: Those from the source code host.
              items: { $ref: ../schemas/deployments.yaml#/AuthorizedResource }
        example:
          current:
            - sourceId: 10
              name: acme
              sourceType: simple
              deploymentId: 1
              scmName: acme
          joinable: []
          scm: []
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
