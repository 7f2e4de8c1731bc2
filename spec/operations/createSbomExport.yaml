operationId: createSbomExport
x-route: POST /api/v1/deployments/{deploymentId}/sbom/export
summary: Start an SBOM export
description: >-
  Starts an export of one repository's software bill of materials. Give the `taskToken` to `getSbomExport`, and
  wait for it. This operation is rate-limited.
tags: [SBOMs]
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
        required: [repositoryId]
        x-assumption:
          keyword: required
          reason: Required fields are not documented. The call has no meaning without these.
        properties:
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          repositoryId:
            type: string
            description: The repository's id, which is its project's id.
            x-id: true
          ref:
            type: string
            description: The branch to export.
          sbomOutputFormat:
            type: string
            description: The file's format.
            enum: [SBOM_OUTPUT_FORMAT_JSON, SBOM_OUTPUT_FORMAT_CYCLONEDX]
          formatVersion:
            type: object
            description: The format's version.
            properties:
              cyclonedxVersion:
                type: string
                description: The version of CycloneDX.
                enum:
                  - SBOM_CYCLONE_DX_VERSION_V1_4
                  - SBOM_CYCLONE_DX_VERSION_V1_5
                  - SBOM_CYCLONE_DX_VERSION_V1_6
                  - SBOM_CYCLONE_DX_VERSION_V1_7
                default: SBOM_CYCLONE_DX_VERSION_V1_4
      example:
        deploymentId: "1"
        repositoryId: "42"
        sbomOutputFormat: SBOM_OUTPUT_FORMAT_JSON
responses:
  "200":
    description: The export has started.
    content:
      application/json:
        schema:
          type: object
          required: [taskToken]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            taskToken:
              type: string
              description: Names the export to `getSbomExport`.
        example:
          taskToken: sbom-1
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
