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
    - name: deploymentSlug
      variable: CODESEC_DEPLOYMENT_SLUG
      description: The same deployment's slug, which some calls take in place of its id.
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

# The build notes on each tag that has no operation that none is described.
tags:
  - name: Projects
    description: Groups of files that are scanned, normally repositories.
  - name: Supply chain
    description: Dependencies, and the repositories and lockfiles that contain them.
  - name: Findings
    description: Issues in code and in dependencies, and their triage.
  - name: SBOMs
    description: Exports of a repository's software bill of materials.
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
  - name: Autofix
  - name: Automations
  - name: Autotriage feedback
  - name: Chat-app integration
  - name: Cloud-security credential service
  - name: Dependency resolution configurations
  - name: Deployment products
  - name: Deployment SSO providers
  - name: Editor
  - name: Feature rollouts
  - name: Global ignores
  - name: Infrastructure configurations
  - name: Managed scan settings
  - name: Miscellaneous
  - name: Notification rules
  - name: Onboarding checklist
  - name: Package-manager configurations
  - name: Policies
    description: >-
      Deprecated: Policies V2 replaces it. Once a deployment has migrated to the unified policies model, every
      endpoint answers 410 with the error code `DEPLOYMENT_MIGRATED`.
    x-deprecated:
      replacedBy: Policies V2
      status: 410
      code: DEPLOYMENT_MIGRATED
  - name: Policies V2
    description: Replaces the policies service.
  - name: Project managed scan settings
  - name: Public issues
  - name: Ruleboards
    description: >-
      Deprecated. Once a deployment has migrated to the unified policies model, every endpoint answers callers
      that use an API token with 410 and the error code `DEPLOYMENT_MIGRATED`.
    x-deprecated:
      status: 410
      code: DEPLOYMENT_MIGRATED
    x-assumption:
      keyword: x-deprecated
      reason: >-
        Only the policies service is called deprecated. Ruleboards ends with the same migration.
  - name: Scans
  - name: SCM configurations
  - name: SCM webhook subscriptions
  - name: Support
  - name: Tasks
  - name: Teams
  - name: Tokens
    description: Tokens for programmatic access.
  - name: Versions

# Assembled from the x-route of each file in operations/.
paths: { $ref: ./generated/paths.yaml }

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
