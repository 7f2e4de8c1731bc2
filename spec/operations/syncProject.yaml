operationId: syncProject
x-route: POST /api/agent/deployments/{deploymentId}/repos/{repoId}/_sync
summary: Sync a project with its source code host
description: >-
  Schedules a job that synchronises the project with its source code host. The 202 says that the job was
  accepted, not that it has run.
tags: [Projects]
x-maturity: experimental
x-effect: write
parameters:
  - { $ref: ../parameters.yaml#/deploymentId }
  - { $ref: ../parameters.yaml#/repoId }
requestBody:
  required: true
  x-assumption:
    keyword: required
    reason: Whether the body may be left out is not documented, so one is always sent.
  content:
    application/json:
      schema:
        type: object
        properties:
          deploymentId:
            type: string
            description: The deployment's id, as in the path.
            x-id: true
            x-path-id: true
          repoId:
            type: string
            description: The project's id, as in the path.
            x-id: true
            x-path-id: true
            x-assumption:
              keyword: type
              reason: >-
                The type of a repeated path id is documented only for `deploymentId`, which is a string.
      example:
        deploymentId: "1"
        repoId: "42"
responses:
  "202":
    description: The sync job was accepted.
    content:
      application/json:
        schema:
          type: object
          required: [repo]
          x-assumption:
            keyword: required
            reason: Required fields are not documented. A response is taken to carry its envelope.
          properties:
            repo: { $ref: ../schemas/repositories.yaml#/Repository }
        example:
          repo:
            id: "42"
            name: acme/payments-api
            url: https://git.example.com/acme/payments-api
            deploymentId: "1"
            firstScanId: "51240"
            defaultBranch: main
            repositoryScmLinkId: "880"
            tags: [team:payments, tier-1]
            ignoredFiles: [vendor/]
            linkedRepos: []
            provisionedAt: "2025-03-14T09:26:53Z"
            latestFullScaScanAt: "2026-01-12T02:10:44Z"
            scmLastSyncedAt: 1768183844
            isArchived: false
            isDisconnected: false
            hasCodeAccess: true
            isSetup: true
            isScmArchived: false
            isPlatformArchived: false
            authorizedScopes: REPO_SCOPE_READ_FINDING
            provider: PROVIDER_GITHUB
            scmType: SCM_TYPE_GITHUB
            latestScan:
              id: "90817"
              startedAt: "2026-01-13T02:00:03Z"
              hasLogs: true
              status: SCAN_STATUS_RUNNING
              isManagedScanPlaceholder: false
            productIgnoredFiles:
              sast: [test/]
              sca: []
              secrets: [fixtures/]
            managedScans:
              diffScan: true
              numConfigs: 1
              fullScan: true
            aiScans:
              fullScan: false
            refs:
              - repoRefId: "7301"
                ref: refs/heads/main
                isDefault: true
                isPrimary: true
            primaryRef:
              id: "7301"
              ref: refs/heads/main
              isOverride: false
            defaultRef:
              id: "7301"
              ref: refs/heads/main
            lastScannedRef:
              id: "7301"
              ref: refs/heads/main
            latestFullScaScanParserErrors:
              errors:
                - location:
                    path: tools/requirements.txt
                    startLine: "12"
                    startCol: "1"
                    endLine: "12"
                    endCol: "11"
                  reason: expected a version
                  parser: requirements
                  text: requests==
            scaInfo:
              dependencyCounts:
                npm: 412
            tokenScopes:
              readMetadata: true
              readPullRequest: true
              writePullRequestComment: true
              readContents: true
              readMembers: false
              manageWebhooks: false
              writeContents: false
              writePullRequest: false
            cloudContext:
              id: "17"
              source: CLOUD_CONTEXT_SOURCE_MANUAL
              isDeployed: true
              publicExposure: true
  "400": { $ref: ../responses.yaml#/BadRequest }
  "401": { $ref: ../responses.yaml#/Unauthorized }
  "403": { $ref: ../responses.yaml#/Forbidden }
  "404": { $ref: ../responses.yaml#/NotFound }
  "413": { $ref: ../responses.yaml#/TooLarge }
  "429": { $ref: ../responses.yaml#/RateLimited }
