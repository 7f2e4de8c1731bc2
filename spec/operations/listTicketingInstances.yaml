operationId: listTicketingInstances
x-route: GET /api/notifications/deployments/{deploymentId}/ticketing/v2
summary: List ticketing instances
description: >-
  Lists the deployment's connections to external ticket trackers, with whether each is configured and still
  authorized.
tags: [External ticketing]
x-maturity: experimental
x-effect: read
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
responses:
  "200":
    description: The ticketing instances.
    content:
      application/json:
        schema:
          type: object
          required: [instances]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            instances:
              type: array
              description: One entry for each connection.
              items: { $ref: ../schemas/notifications.yaml#/TicketingInstance }
        example:
          instances:
            - id: 3
              isConfigured: true
              isAuthRevoked: false
              instanceType: tracker
              subdomain: acme
              projectId: "10001"
              issueTypeId: "10004"
              subtaskIssueTypeId: "10005"
              fields:
                labels: [security]
              automationStates:
                sast: true
                sca: true
                secrets: true
                scaMaliciousDeps: true
                aiSast: false
              fixedTransitionState:
                trackerTransitionId: "31"
                platformAggregateState: fixed
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "429": { $ref: ../responses.yaml#/RateLimited }
