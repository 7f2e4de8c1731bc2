operationId: addProjectTags
x-route: PUT /api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags
summary: Add tags to a project
description: >-
  Adds tags to one project and keeps its others. A tag that is new is created. A CI scan replaces a project's
  tags if the repository's own configuration file lists some.
tags: [Projects]
x-maturity: experimental
x-effect: write
parameters:
  - { $ref: ../parameters.yaml#/deploymentSlug }
  - { $ref: ../parameters.yaml#/projectName }
requestBody:
  required: true
  x-assumption:
    keyword: required
    reason: Whether the body may be left out is not documented, so one is always sent.
  content:
    application/json:
      schema:
        type: object
        required: [tags]
        x-assumption:
          keyword: required
          reason: Required fields are not documented. The call has no meaning without these.
        properties:
          tags:
            type: array
            description: The tags to add.
            items: { type: string }
      example:
        tags: [pci]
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
            tags: [team:payments, tier-1, pci]
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
