operationId: listUnreadNotifications
x-route: GET /api/notifications/in-app/deployments/{deploymentId}
summary: List unread notifications
description: Lists the caller's unread in-app notifications, a page at a time.
tags: [Notifications]
x-maturity: experimental
x-effect: read
x-pagination:
  cursor: cursor
  items: notifications
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - name: cursor
    in: query
    description: The `cursor` of the previous response. Leave it out for the first page.
    x-assumption:
      keyword: name
      reason: >-
        The query parameters are not documented. The response's `cursor` is taken to go back under the same name.
    schema:
      type: string
responses:
  "200":
    description: One page of notifications.
    content:
      application/json:
        schema:
          type: object
          required: [notifications]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            notifications:
              type: array
              description: The notifications on this page.
              items: { $ref: ../schemas/notifications.yaml#/InAppNotification }
            cursor:
              type: string
              description: An opaque cursor. Pass it back for the next page.
        example:
          notifications:
            - id: "9001"
              title: Scan finished
              description: The first full scan of acme/payments-api has finished.
              createdAt: "2026-01-13T02:14:00Z"
              link: /projects/42
              linkText: View project
              severity: SEVERITY_INFO
              status: STATUS_DELIVERED
              adminOnly: false
              isExternalLink: false
          cursor: ""
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
