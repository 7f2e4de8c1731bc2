operationId: bulkEditProjects
x-route: PATCH /api/agent/deployments/{deploymentId}/repos/filtered
summary: Edit projects in bulk
description: >-
  Changes the tags or scan settings of every project that the filters select. The edit can fail for some
  projects and still answer 200, with those failures in `errors`.
tags: [Projects]
x-maturity: experimental
x-effect: write
x-bulk:
  filter: filters
  modifiers: [invertSearch]
  errors: errors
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
        required: [change]
        x-assumption:
          keyword: required
          reason: Required fields are not documented. The call has no meaning without these.
        properties:
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          filters: { $ref: ../schemas/projects.yaml#/BulkEditFilters }
          excludeIds:
            type: array
            description: Projects to leave alone even when the filters select them.
            items: { type: string, x-id: true }
          change: { $ref: ../schemas/projects.yaml#/BulkEditChange }
      example:
        deploymentId: "1"
        filters:
          ids: ["42", "43"]
        change:
          updateTags: true
          tags: [team:payments, pci]
responses:
  "200":
    description: Which projects changed, and which did not.
    content:
      application/json:
        schema:
          type: object
          required: [updatedRepoIds, errors]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            updatedRepoIds:
              type: array
              description: The ids of the projects that changed.
              items: { type: string, x-id: true }
            errors:
              type: array
              description: The failures, each with the projects that it affected.
              items: { $ref: ../schemas/projects.yaml#/BulkEditFailure }
        example:
          updatedRepoIds: ["42", "43"]
          errors: []
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
