operationId: getDeploymentTag
x-route: GET /api/agent/deployments/{deploymentId}/tags/{repositoryTag}
summary: Get a deployment tag
description: Reads one of the deployment's repository tags by its name.
tags: [Deployment tags]
x-maturity: experimental
x-effect: read
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/repositoryTag }
responses:
  "200":
    description: The tag.
    content:
      application/json:
        schema: { $ref: ../schemas/deployments.yaml#/DeploymentTag }
        example:
          deployment_id: 1
          repository_tag: team:payments
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
