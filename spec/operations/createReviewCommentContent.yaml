operationId: createReviewCommentContent
x-route: POST /api/deployments/{deploymentId}/scm_comment_product_content
summary: Create review comment content
description: >-
  Stores product content, such as an addendum, for review comments on the source code host.
tags: [Review comment product content]
x-maturity: experimental
x-effect: write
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
        required: [reviewCommentProductContent]
        x-assumption:
          keyword: required
          reason: Required fields are not documented. The call has no meaning without these.
        properties:
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          reviewCommentProductContent: { $ref: ../schemas/code-review.yaml#/ReviewCommentContentDraft }
      example:
        deploymentId: "1"
        reviewCommentProductContent:
          contentType: REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM
          content: Questions about this finding? Ask the security team.
responses:
  "200":
    description: The stored content.
    content:
      application/json:
        schema:
          type: object
          required: [reviewCommentProductContent]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            reviewCommentProductContent: { $ref: ../schemas/code-review.yaml#/ReviewCommentContent }
        example:
          reviewCommentProductContent:
            id: "12"
            contentType: REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM
            content: Questions about this finding? Ask the security team.
            productContent:
              productType: PRODUCT_SAST
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
