operationId: submitSurveyResponse
x-route: POST /api/survey/submit
summary: Submit a survey response
description: >-
  Records an answer to a company survey. It is not scoped by a deployment.
  It takes a signed-in user's JWT, not an API token.
tags: [Surveys]
x-maturity: experimental
x-effect: write
security:
  - PlatformJWT: []
requestBody:
  required: true
  x-assumption:
    keyword: required
    reason: Whether the body may be left out is not documented, so one is always sent.
  content:
    application/json:
      schema:
        type: object
        required: [surveyName]
        x-assumption:
          keyword: required
          reason: Required fields are not documented. The call has no meaning without these.
        properties:
          surveyName:
            type: string
            description: The survey to answer.
          data:
            type: object
            description: The answers, in whatever form the survey uses.
            additionalProperties: true
      example:
        surveyName: onboarding
        data:
          companySize: 500-1000
          role: security
responses:
  "200":
    description: The recorded response.
    content:
      application/json:
        schema:
          type: object
          required: [response]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            response: { $ref: ../schemas/deployments.yaml#/SurveyResponse }
        example:
          response:
            surveyName: onboarding
            data:
              companySize: 500-1000
              role: security
            id: 58
            userId: 7
            submittedAt: "2026-01-13T10:15:00Z"
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
