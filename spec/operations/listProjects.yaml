operationId: listProjects
x-route: POST /api/v2/deployments/{deploymentId}/projects/list
summary: List projects
description: >-
  Lists the deployment's projects, a page at a time. The filter keeps projects by name, status and team
  assignment.
tags: [Projects]
x-maturity: experimental
x-effect: read
x-pagination:
  cursor: pageToken
  items: projects
  pageSize: pageSize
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
          pageSize:
            type: integer
            description: How many projects a page holds at most.
            minimum: 1
            maximum: 3000
            default: 100
          pageToken:
            type: string
            description: The `pageToken` of the previous response. Empty asks for the first page.
            default: ""
          filter: { $ref: ../schemas/projects.yaml#/ProjectsFilter }
      example:
        pageSize: 100
        filter:
          names: [payments]
          statuses: [PROJECT_STATUS_SETUP]
responses:
  "200":
    description: One page of projects.
    content:
      application/json:
        schema:
          type: object
          required: [projects]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            projects:
              type: array
              description: The projects on this page.
              items: { $ref: ../schemas/projects.yaml#/Project }
            pageToken:
              type: string
              description: An opaque cursor. Pass it back for the next page.
        example:
          projects:
            - id: 42
              name: acme/payments-api
              createTime: "2025-03-14T09:26:53Z"
              tags: [team:payments, tier-1]
              latestScanId: 90817
              url: https://git.example.com/acme/payments-api
              primaryBranchId: 7301
              defaultBranchId: 7301
              scmType: SCM_TYPE_GITHUB
            - id: 43
              name: acme/payments-web
              createTime: "2025-04-02T14:05:11Z"
              tags: [team:payments]
              latestScanId: 90822
              url: https://git.example.com/acme/payments-web
              primaryBranchId: 7342
              defaultBranchId: 7342
              scmType: SCM_TYPE_GITHUB
          pageToken: ""
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
