operationId: removeProjectTags
x-route: DELETE /api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags
summary: Remove tags from a project
description: Removes tags from one project. Its other tags stay, and so do these tags on other projects.
tags: [Projects]
x-maturity: experimental
x-effect: write
parameters:
  - { $ref: ../parameters.yaml#/deploymentSlug }
  - { $ref: ../parameters.yaml#/projectName }
  - name: tags
    in: query
    required: true
    x-assumption:
      keyword: required
      reason: What a call with no tags does is not documented. It might remove them all, so it is never sent.
    description: The tags to remove, at least one.
    schema:
      type: array
      items: { type: string }
    example: [tier-1]
responses:
  "200":
    description: The project, with the tags that it now has.
    content:
      application/json:
        schema:
          type: object
          required: [project]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            project: { $ref: ../schemas/projects.yaml#/ScannedProject }
        example:
          project:
            id: 42
            name: acme/payments-api
            tags: [team:payments]
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
