operationId: getSbomExport
x-route: GET /api/v1/deployments/{deploymentId}/sbom/export/{taskToken}
summary: Get an SBOM export
description: >-
  Says whether an SBOM export has finished, and gives the link to its file. The link is signed and on another
  host, so never send it the API token.
tags: [SBOMs]
x-maturity: experimental
x-effect: read
x-wait:
  status: status
  done: [SBOM_EXPORT_STATUS_COMPLETED]
  failed: [SBOM_EXPORT_STATUS_FAILED]
  message: errorMessage
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - name: taskToken
    in: path
    required: true
    description: The `taskToken` that `createSbomExport` gave.
    schema: { type: string }
    example: sbom-1
responses:
  "200":
    description: The export's state.
    content:
      application/json:
        schema:
          type: object
          required: [status]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            status:
              type: string
              description: How far the export is.
              enum: [SBOM_EXPORT_STATUS_IN_PROGRESS, SBOM_EXPORT_STATUS_COMPLETED, SBOM_EXPORT_STATUS_FAILED]
            errorMessage:
              type: string
              description: Why the export failed.
            downloadUrl:
              type: string
              description: A signed link to the file, on another host.
        example:
          status: SBOM_EXPORT_STATUS_COMPLETED
          downloadUrl: https://downloads.example.com/sboms/sbom-1?signature=4f9a81
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
