operationId: addDeploymentUser
x-route: POST /api/agent/deployments/{deploymentId}/users
summary: Add a user to a deployment
description: >-
  Adds a user to the deployment and returns the deployment. No request field beyond `deploymentId` is
  documented. It takes a signed-in user's JWT, not an API token.
tags: [Deployment]
x-maturity: experimental
x-effect: write
security:
  - PlatformJWT: []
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
      example:
        deploymentId: "1"
responses:
  "200":
    description: The deployment that the user was added to.
    content:
      application/json:
        schema:
          type: object
          required: [deployment]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            deployment: { $ref: ../schemas/deployments.yaml#/Deployment }
        example:
          deployment:
            id: "1"
            name: acme
            displayName: Acme
            slug: acme
            sourceType: simple
            organizationId: "10"
            features:
              featureFlags:
                - name: new-reports
                  expiresAt: "2027-01-01T00:00:00Z"
              hasAutofix: true
              hasDeepPlatform: true
              hasTriageViaComment: true
              hasDependencyQuery: true
              defaultUserRole: ORG_ROLE_ADMIN
              editorPlatformVersion: 1.0.0
              noplatformDisabled: false
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
