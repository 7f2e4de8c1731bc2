ReviewCommentContentDraft:
  type: object
  description: Product content for review comments, as a request gives it.
  properties:
    id:
      type: string
      description: The content's id.
      x-id: true
    contentType: { $ref: "#/ReviewCommentContentType" }
    content:
      type: string
      description: The text.
    productContent:
      type: object
      description: Settings for the product. Its fields in a request are not documented.
      additionalProperties: true

ReviewCommentContent:
  description: Stored product content for review comments.
  allOf:
    - { $ref: "#/ReviewCommentContentDraft" }
    - type: object
      required: [id]
      x-assumption:
        keyword: required
        reason: Required fields are not documented. A record is taken to carry what identifies it.
      properties:
        id:
          type: string
          description: The content's id.
          x-id: true
        productContent:
          type: object
          description: The product that the content is for.
          properties:
            productType: { $ref: "#/ProductType" }

ReviewCommentContentType:
  description: The kind of review comment content. Other values may appear.
  anyOf:
    - type: string
      enum: [REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM]
    - type: string

ProductType:
  description: A product of the platform. Other values may appear.
  anyOf:
    - type: string
      enum: [PRODUCT_SAST]
    - type: string

CodeSnippet:
  type: object
  description: A piece of code that belongs to an issue.
  required: [path]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    path:
      type: string
      description: The path of its file.
    content:
      type: string
      description: The code.

ScmAppStatus:
  type: object
  description: Whether the public source-code-host app is installed for a deployment.
  required: [deploymentId]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    deploymentId:
      type: string
      description: The deployment's id.
      x-id: true
    namespace:
      type: string
      description: The namespace on the source code host.
    installed:
      type: boolean
      description: Whether the app is installed.
