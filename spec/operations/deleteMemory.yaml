operationId: deleteMemory
x-route: DELETE /api/ai/deployments/{deploymentId}/memories/{memoryId}
summary: Delete a memory
description: Deletes one memory by its id. The response is empty.
tags: [Memories]
x-maturity: experimental
x-effect: write
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/memoryId }
responses:
  "200":
    description: The memory was deleted.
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
