operationId: getIssueCodeSnippets
x-route: GET /api/agent/deployments/{deploymentId}/issues/v2/{issueId}/code-snippets
summary: Get an issue's code snippets
description: Reads the pieces of code that belong to one issue, each with the path of its file.
tags: [Issues]
x-maturity: experimental
x-effect: read
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/issueId }
responses:
  "200":
    description: The issue's code.
    content:
      application/json:
        schema:
          type: object
          required: [codeSnippets]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            codeSnippets:
              type: array
              description: The snippets.
              items: { $ref: ../schemas/code-review.yaml#/CodeSnippet }
        example:
          codeSnippets:
            - path: src/db/orders.ts
              content: db.query("SELECT * FROM orders WHERE id = " + id);
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
