operationId: listLockfiles
x-route: POST /api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles
summary: List a repository's lockfiles
description: >-
  Lists the lockfiles of one repository that contain dependencies, a page at a time: all of them, or those
  that the filter keeps. An archived repository needs `includeArchived`.
tags: [Supply chain]
x-maturity: experimental
x-assumption:
  keyword: x-maturity
  reason: >-
    The provider states no maturity level for this operation, so it takes the weakest promise.
x-effect: read
x-pagination:
  cursor: cursor
  items: lockfileSummaries
  hasMore: hasMore
  pageSize: pageSize
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/repositoryId }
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
          repositoryId:
            type: string
            description: The repository's id, as in the path.
            x-id: true
            x-path-id: true
            x-assumption:
              keyword: type
              reason: >-
                The type of a repeated path id is documented only for `deploymentId`, which is a string.
          dependencyFilter: { $ref: ../schemas/supply-chain.yaml#/DependencyFilter }
          cursor:
            type: string
            description: The `cursor` of the previous response. Leave it out for the first page.
          pageSize:
            type: integer
            description: How many lockfiles a page holds at most.
            minimum: 1
            maximum: 100
            default: 5
      example:
        deploymentId: "1"
        repositoryId: "42"
        dependencyFilter:
          packageFilters:
            - name: lodash
              exactNameMatch: true
        pageSize: 100
responses:
  "200":
    description: One page of lockfiles.
    content:
      application/json:
        schema:
          type: object
          required: [lockfileSummaries]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            lockfileSummaries:
              type: array
              description: The lockfiles on this page.
              items: { $ref: ../schemas/supply-chain.yaml#/LockfileSummary }
            hasMore:
              type: boolean
              description: Whether another page follows.
            cursor:
              type: string
              description: An opaque cursor. Pass it back for the next page.
        example:
          lockfileSummaries:
            - lockfilePath: package-lock.json
              numDependencies: 1
            - lockfilePath: admin/yarn.lock
              numDependencies: 1
          hasMore: false
          cursor: ""
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
