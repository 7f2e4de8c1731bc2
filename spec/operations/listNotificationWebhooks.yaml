operationId: listNotificationWebhooks
x-route: GET /api/notification_webhooks/deployments/{deploymentId}/webhooks
summary: List notification webhooks
description: >-
  Lists the deployment's notification webhooks. The response says whether each has a secret, but never gives it.
  It takes a signed-in user's JWT, not an API token.
tags: [Notification webhooks]
x-maturity: experimental
x-effect: read
security:
  - PlatformJWT: []
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
responses:
  "200":
    description: The webhooks.
    content:
      application/json:
        schema:
          type: object
          required: [webhooks]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            webhooks:
              type: array
              description: The registered webhooks.
              items: { $ref: ../schemas/notifications.yaml#/NotificationWebhook }
        example:
          webhooks:
            - id: "5"
              name: SIEM feed
              url: https://siem.example.com/hooks/code-security
              hasSecret: true
              useNetworkBroker: false
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
