operationId: getProject
x-route: GET /api/v2/deployments/{deploymentId}/projects/{projectId}
summary: Get a project
description: "Reads one project by its id: its name, tags, URL, branches and latest scan."
tags: [Projects]
x-maturity: experimental
x-effect: read
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/projectId }
responses:
  "200":
    description: The project.
    content:
      application/json:
        schema:
          type: object
          required: [project]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            project: { $ref: ../schemas/projects.yaml#/Project }
        example:
          project:
            id: 42
            name: acme/payments-api
            createTime: "2025-03-14T09:26:53Z"
            tags: [team:payments, tier-1]
            latestScanId: 90817
            url: https://git.example.com/acme/payments-api
            primaryBranchId: 7301
            defaultBranchId: 7301
            scmType: SCM_TYPE_GITHUB
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
