operationId: listDependencies
x-route: POST /api/v1/deployments/{deploymentId}/dependencies
summary: List dependencies
description: >-
  Lists each dependency with its name, version, ecosystem and place in a lockfile, a page at a time. Archived
  repositories take a second call, with `includeArchived`. Dependency search must be switched on for the
  deployment, and only full scans feed it.
tags: [Supply chain]
x-maturity: experimental
x-effect: read
x-pagination:
  cursor: cursor
  items: dependencies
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
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          dependencyFilter: { $ref: ../schemas/supply-chain.yaml#/DependencyFilter }
          cursor:
            type: string
            description: The `cursor` of the previous response. Leave it out for the first page.
          pageSize:
            type: integer
            description: How many dependencies a page holds at most.
            minimum: 1
            maximum: 10000
            default: 1000
      example:
        deploymentId: "1"
        dependencyFilter:
          packageFilters:
            - name: lodash
              exactNameMatch: true
          ecosystem: [npm]
responses:
  "200":
    description: One page of dependencies.
    content:
      application/json:
        schema:
          type: object
          required: [dependencies]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            dependencies:
              type: array
              description: The dependencies on this page.
              items: { $ref: ../schemas/supply-chain.yaml#/Dependency }
            hasMore:
              type: boolean
              description: Whether another page follows.
            cursor:
              type: string
              description: An opaque cursor. Pass it back for the next page.
        example:
          dependencies:
            - repositoryId: "42"
              package: { name: lodash, versionSpecifier: 4.17.21 }
              ecosystem: npm
              transitivity: DIRECT
              licenses: [MIT]
              definedAt:
                path: package-lock.json
                startLine: "15"
                url: https://git.example.com/acme/payments-api/blob/main/package-lock.json#L15
          hasMore: false
          cursor: ""
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
