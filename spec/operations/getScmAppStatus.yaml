operationId: getScmAppStatus
x-route: GET /api/scm/deployments/{deploymentId}/scm_apps/public_gha
summary: Get the source-code-host app's status
description: >-
  Tells whether the public source-code-host app is installed for the deployment, and in which namespace.
  It takes a signed-in user's JWT, not an API token.
tags: [SCM apps]
x-maturity: experimental
x-effect: read
security:
  - PlatformJWT: []
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
responses:
  "200":
    description: The app's status.
    content:
      application/json:
        schema: { $ref: ../schemas/code-review.yaml#/ScmAppStatus }
        example:
          deploymentId: "1"
          namespace: acme
          installed: true
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
