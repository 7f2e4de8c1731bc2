operationId: deleteDeploymentTag
x-route: DELETE /api/agent/deployments/{deploymentId}/tags/{repositoryTag}
summary: Delete a deployment tag
description: Deletes one of the deployment's repository tags by its name. The response is empty.
tags: [Deployment tags]
x-maturity: experimental
x-effect: write
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/repositoryTag }
responses:
  "200":
    description: The tag was deleted.
    content:
      application/json:
        schema:
          type: object
          description: An empty object.
        example: {}
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
