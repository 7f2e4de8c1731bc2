openapi: 3.1.0

info:
  title: Code Security Platform API
  version: v2.0.0.alpha
  description: >
    The HTTP API of a code-security platform: projects, supply-chain dependencies, AI memories and tasks,

    reports, notifications and more. Bodies are JSON, and nearly every path is scoped by a deployment id.


    ## Authentication


    Send `Authorization: Bearer <token>` with every request. Create an API token in the tokens section of the

    web app's settings page. Turn on Web API access as you create it, and give it no limited scopes.

    A few operations take a signed-in user's JWT, and not an API token. Each of them says so.


    ## Maturity


    Each operation has a level, which is the provider's promise about changes.


    | Level | Promise |

    |---|---|

    | Experimental | Not made for third parties, or still in development. Expect breaking changes, and removal
    without notice. |

    | Beta | Still being refined. Beta partners are told of breaking changes. |

    | Stable | No breaking changes. |


    ## Versions


    The current generation, under `/api/v2`, is a work in progress. No deprecation of `/api/v1` is planned,
    and v2

    is to cover all of its uses before there is one. Many operations have an unversioned prefix, such as
    `/api/agent`.
  license:
    name: MIT
    identifier: MIT
    x-assumption:
      keyword: name
      reason: The provider states no license. This is the license of this document alone.

servers:
  - url: "{base_url}"
    description: Your installation of the platform.
    variables:
      base_url:
        default: https://platform.example
        description: The scheme and host, with any path prefix.
        x-assumption:
          keyword: default
          reason: >-
            No host is documented. OpenAPI needs a default, so this is a reserved name that leads nowhere.

security:
  - PlatformWebToken: []
  - PlatformJWT: []

x-profile:
  envPrefix: CODESEC
  clientParameters:
    - name: deploymentId
      variable: CODESEC_DEPLOYMENT_ID
      description: The deployment that calls are scoped by. `listDeployments` finds it.
  # A token without the permission may get any of these three.
  advice:
    "401": Check the token, and that the token has the Web API permission.
    "403": Check that the token has the Web API permission.
    "404": Check the ids, and that the token has the Web API permission.
    reply: Check baseUrl and any proxy or login page, or run codesec-drift.
  errorCodes:
    - status: 410
      code: DEPLOYMENT_MIGRATED
      name: DeploymentMigratedError
      advice: "The deployment has migrated: use policies V2."
      description: "410 with `DEPLOYMENT_MIGRATED`: the deployment has moved to policies V2."
  replyChecks: [errorKey, renamedList, unknownCursor]
  envelopes: true

tags:
  - name: Projects
    description: Groups of files that are scanned, normally repositories.
  - name: Supply chain
    description: The repositories and lockfiles that contain dependencies.
  - name: Memories
    description: Stored guidance that reduces noise in findings.
  - name: AI tasks
    description: AI work on issues.
  - name: Reports
    description: Aggregate figures over time.
  - name: Review comment product content
    description: Content for review comments on the source code host.
  - name: Deployment
    description: The root object of an organization, and its users.
  - name: Deployment tags
    description: The tags on a deployment's repositories.
  - name: Issues
    description: The code behind an issue.
  - name: External ticketing
    description: Connections to ticket trackers.
  - name: Notifications
    description: In-app notifications.
  - name: Notification webhooks
    description: Registered webhooks. Their events, payloads and signing are not documented.
  - name: SCM apps
    description: The platform's app on the source code host.
  - name: Surveys
    description: Company surveys.
  - name: Users
    description: What is available to the calling user.
  - name: Deployments
    description: The deployments that a token can reach.
  - name: AI fix jobs
    description: No endpoint of this service is described here.
  - name: Autofix
    description: No endpoint of this service is described here.
  - name: Automations
    description: No endpoint of this service is described here.
  - name: Autotriage feedback
    description: No endpoint of this service is described here.
  - name: Chat-app integration
    description: No endpoint of this service is described here.
  - name: Cloud-security credential service
    description: No endpoint of this service is described here.
  - name: Dependency resolution configurations
    description: No endpoint of this service is described here.
  - name: Deployment products
    description: No endpoint of this service is described here.
  - name: Deployment SSO providers
    description: No endpoint of this service is described here.
  - name: Editor
    description: No endpoint of this service is described here.
  - name: Feature rollouts
    description: No endpoint of this service is described here.
  - name: Global ignores
    description: No endpoint of this service is described here.
  - name: Infrastructure configurations
    description: No endpoint of this service is described here.
  - name: Managed scan settings
    description: No endpoint of this service is described here.
  - name: Miscellaneous
    description: No endpoint of this service is described here.
  - name: Notification rules
    description: No endpoint of this service is described here.
  - name: Onboarding checklist
    description: No endpoint of this service is described here.
  - name: Package-manager configurations
    description: No endpoint of this service is described here.
  - name: Policies
    description: >-
      Deprecated: Policies V2 replaces it. Once a deployment has migrated to the unified policies model, every
      endpoint answers 410 with the error code `DEPLOYMENT_MIGRATED`. No endpoint of this service is described
      here.
    x-deprecated:
      replacedBy: Policies V2
      status: 410
      code: DEPLOYMENT_MIGRATED
  - name: Policies V2
    description: Replaces the policies service. No endpoint of this service is described here.
  - name: Project managed scan settings
    description: No endpoint of this service is described here.
  - name: Public issues
    description: No endpoint of this service is described here.
  - name: Ruleboards
    description: >-
      Deprecated. Once a deployment has migrated to the unified policies model, every endpoint answers callers
      that use an API token with 410 and the error code `DEPLOYMENT_MIGRATED`. No endpoint of this service is
      described here.
    x-deprecated:
      status: 410
      code: DEPLOYMENT_MIGRATED
    x-assumption:
      keyword: x-deprecated
      reason: >-
        Only the policies service is called deprecated. Ruleboards ends with the same migration.
  - name: Scans
    description: No endpoint of this service is described here.
  - name: SCM configurations
    description: No endpoint of this service is described here.
  - name: SCM webhook subscriptions
    description: No endpoint of this service is described here.
  - name: Support
    description: No endpoint of this service is described here.
  - name: Tasks
    description: No endpoint of this service is described here.
  - name: Teams
    description: No endpoint of this service is described here.
  - name: Tokens
    description: Tokens for programmatic access. No endpoint of this service is described here.
  - name: Versions
    description: No endpoint of this service is described here.

paths:
  /api/v2/deployments/{deploymentId}/projects/list:
    post: { $ref: ./operations/listProjects.yaml }
  /api/v2/deployments/{deploymentId}/projects/{projectId}:
    get: { $ref: ./operations/getProject.yaml }
  /api/agent/deployments/{deploymentId}/repos/filtered:
    patch: { $ref: ./operations/bulkEditProjects.yaml }
  /api/agent/deployments/{deploymentId}/repos/{repoId}/_sync:
    post: { $ref: ./operations/syncProject.yaml }
  /api/v1/deployments/{deploymentId}/dependencies/repositories:
    post: { $ref: ./operations/listDependencyRepositories.yaml }
  /api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles:
    post: { $ref: ./operations/listLockfiles.yaml }
  /api/ai/deployments/{deploymentId}/memories:
    post: { $ref: ./operations/createMemory.yaml }
  /api/ai/deployments/{deploymentId}/memories/suggested:
    get: { $ref: ./operations/listSuggestedMemories.yaml }
  /api/ai/deployments/{deploymentId}/memories/{memoryId}:
    delete: { $ref: ./operations/deleteMemory.yaml }
  /api/ai/{deploymentId}/combined_task:
    post: { $ref: ./operations/createCombinedTask.yaml }
  /api/reporting/{deploymentId}/reports/backlog/by-product:
    post: { $ref: ./operations/getBacklogByProduct.yaml }
  /api/reporting/{deploymentId}/reports/malware-firewall/summary:
    post: { $ref: ./operations/getMalwareProtectionSummary.yaml }
  /api/deployments/{deploymentId}/scm_comment_product_content:
    post: { $ref: ./operations/createReviewCommentContent.yaml }
  /api/agent/deployments/{deploymentId}/users:
    post: { $ref: ./operations/addDeploymentUser.yaml }
  /api/survey/submit:
    post: { $ref: ./operations/submitSurveyResponse.yaml }
  /api/notifications/deployments/{deploymentId}/ticketing/v2:
    get: { $ref: ./operations/listTicketingInstances.yaml }
  /api/auth/authorized_resources:
    get: { $ref: ./operations/listAuthorizedResources.yaml }
  /api/agent/deployments/{deploymentId}/issues/v2/{issueId}/code-snippets:
    get: { $ref: ./operations/getIssueCodeSnippets.yaml }
  /api/scm/deployments/{deploymentId}/scm_apps/public_gha:
    get: { $ref: ./operations/getScmAppStatus.yaml }
  /api/agent/deployments/{deploymentId}/tags/{repositoryTag}:
    get: { $ref: ./operations/getDeploymentTag.yaml }
    delete: { $ref: ./operations/deleteDeploymentTag.yaml }
  /api/notifications/in-app/deployments/{deploymentId}:
    get: { $ref: ./operations/listUnreadNotifications.yaml }
  /api/notification_webhooks/deployments/{deploymentId}/webhooks:
    get: { $ref: ./operations/listNotificationWebhooks.yaml }
  /api/v1/deployments:
    get: { $ref: ./operations/listDeployments.yaml }

components:
  securitySchemes:
    PlatformWebToken:
      type: http
      scheme: bearer
      description: An API token with the Web API permission and no limited scopes.
    PlatformJWT:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: A signed-in user's JWT. It is accepted in place of an API token, and a few operations take nothing else.
      x-advice:
        "401": This takes a signed-in user's JWT, not an API token.
        "403": This takes a signed-in user's JWT, not an API token.
