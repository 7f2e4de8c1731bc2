operationId: listScannedProjects
x-route: GET /api/v1/deployments/{deploymentSlug}/projects
summary: List projects with their last scan
description: >-
  Lists the projects that are not archived, a page at a time, each with the time of its last scan. A project
  that was never scanned has no `latest_scan_at`.
tags: [Projects]
x-maturity: experimental
x-effect: read
x-pagination:
  style: page
  cursor: page
  firstPage: 0
  items: projects
  pageSize: page_size
parameters:
  - { $ref: ../parameters.yaml#/deploymentSlug }
  - { $ref: ../parameters.yaml#/page }
  - name: page_size
    in: query
    description: How many projects a page holds at most.
    schema: { type: integer, default: 100 }
responses:
  "200":
    description: One page of projects. There is no total.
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
              items: { $ref: ../schemas/projects.yaml#/ScannedProject }
        example:
          projects:
            - id: 42
              name: acme/payments-api
              tags: [team:payments, tier-1]
              url: https://git.example.com/acme/payments-api
              created_at: "2025-03-14T09:26:53Z"
              latest_scan_at: "2026-01-14T00:00:00Z"
              primary_branch: refs/heads/main
              default_branch: refs/heads/main
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
