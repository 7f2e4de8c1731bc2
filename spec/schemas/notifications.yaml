InAppNotification:
  type: object
  description: A notification shown in the web app.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: string
      description: The notification's id.
      x-id: true
    title:
      type: string
      description: Its heading.
    description:
      type: string
      description: Its text.
    createdAt:
      type: string
      description: When it was created. The format is not documented.
    link:
      type: string
      description: Where it leads.
    linkText:
      type: string
      description: The link's label.
    severity: { $ref: "#/NotificationSeverity" }
    status: { $ref: "#/NotificationStatus" }
    adminOnly:
      type: boolean
      description: Whether it is for admins only.
    isExternalLink:
      type: boolean
      description: Whether `link` leads outside the app.

NotificationSeverity:
  description: How serious a notification is. Other values may appear.
  anyOf:
    - type: string
      enum: [SEVERITY_INFO]
    - type: string

NotificationStatus:
  description: The state that a notification is in. Other values may appear.
  anyOf:
    - type: string
      enum: [STATUS_DELIVERED]
    - type: string

NotificationWebhook:
  type: object
  description: A registered notification webhook. Its secret is never returned.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: string
      description: The webhook's id.
      x-id: true
    name:
      type: string
      description: Its name.
    url:
      type: string
      description: The URL that it calls.
    hasSecret:
      type: boolean
      description: Whether it has a secret.
    useNetworkBroker:
      type: boolean
      description: Whether its calls go through the network broker.

TicketingInstance:
  type: object
  description: A connection to an external ticket tracker.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: integer
      description: The instance's id.
      x-id: true
    isConfigured:
      type: boolean
      description: Whether it is configured.
    isAuthRevoked:
      type: boolean
      description: Whether its authorization was revoked.
    instanceType:
      type: string
      description: The kind of tracker.
    subdomain:
      type: string
      description: The tracker's subdomain.
    projectId:
      type: string
      description: The id of the project that tickets go to.
      x-id: true
    issueTypeId:
      type: string
      description: The id of the issue type for tickets.
      x-id: true
    subtaskIssueTypeId:
      type: string
      description: The id of the issue type for subtasks.
      x-id: true
    fields:
      type: object
      description: Ticket fields. The keys are not documented.
      additionalProperties: true
    automationStates:
      type: object
      description: Whether automation is on, by kind of finding.
      properties:
        sast:
          type: boolean
          description: For code findings.
        sca:
          type: boolean
          description: For supply-chain findings.
        secrets:
          type: boolean
          description: For secrets.
        scaMaliciousDeps:
          type: boolean
          description: For malicious dependencies.
        aiSast:
          type: boolean
          description: For AI code findings.
    fixedTransitionState:
      type: object
      description: The transition for fixed findings.
      properties:
        trackerTransitionId:
          type: string
          description: The transition's id in the tracker.
          x-id: true
        platformAggregateState:
          type: string
          description: The matching state on the platform.
