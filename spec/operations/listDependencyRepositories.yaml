operationId: listDependencyRepositories
x-route: POST /api/v1/deployments/{deploymentId}/dependencies/repositories
summary: List repositories with dependencies
description: >-
  Lists the repositories that contain dependencies, a page at a time. Filter by package and version to find
  who uses a package, then ask `listLockfiles` where. Archived repositories take a second call, with
  `includeArchived`.
tags: [Supply chain]
x-maturity: experimental
x-assumption:
  keyword: x-maturity
  reason: >-
    The provider states no maturity level for this operation, so it takes the weakest promise.
x-effect: read
x-pagination:
  cursor: cursor
  items: repositorySummaries
  hasMore: hasMore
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
          cursor:
            type: integer
            description: The `cursor` of the previous response. Leave it out for the first page.
          dependencyFilter: { $ref: ../schemas/supply-chain.yaml#/DependencyFilter }
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          pageSize:
            type: integer
            description: How many repositories a page holds at most.
            minimum: 1
            maximum: 100
            default: 5
      example:
        deploymentId: "1"
        dependencyFilter:
          packageFilters:
            - name: lodash
              exactNameMatch: true
        pageSize: 100
responses:
  "200":
    description: One page of repositories.
    content:
      application/json:
        schema:
          type: object
          required: [repositorySummaries]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            cursor:
              type: integer
              description: Pass it back for the next page.
            hasMore:
              type: boolean
              description: Whether another page follows.
            repositorySummaries:
              type: array
              description: The repositories on this page.
              items: { $ref: ../schemas/supply-chain.yaml#/RepositorySummary }
        example:
          cursor: 42
          hasMore: false
          repositorySummaries:
            - id: 42
              name: acme/payments-api
              numDependencies: 2
              hasDependencyPathScan: true
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
