# Generated from the x-route of each file in operations/ by `npm run generate`. Do not edit.
/api/v2/deployments/{deploymentId}/projects/list:
  post:
    $ref: ../operations/listProjects.yaml
/api/v2/deployments/{deploymentId}/projects/{projectId}:
  get:
    $ref: ../operations/getProject.yaml
/api/agent/deployments/{deploymentId}/repos/filtered:
  patch:
    $ref: ../operations/bulkEditProjects.yaml
/api/agent/deployments/{deploymentId}/repos/{repoId}/_sync:
  post:
    $ref: ../operations/syncProject.yaml
/api/v1/deployments/{deploymentSlug}/projects:
  get:
    $ref: ../operations/listScannedProjects.yaml
/api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags:
  put:
    $ref: ../operations/addProjectTags.yaml
  delete:
    $ref: ../operations/removeProjectTags.yaml
/api/v1/deployments/{deploymentId}/dependencies:
  post:
    $ref: ../operations/listDependencies.yaml
/api/v1/deployments/{deploymentId}/dependencies/repositories:
  post:
    $ref: ../operations/listDependencyRepositories.yaml
/api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles:
  post:
    $ref: ../operations/listLockfiles.yaml
/api/v1/deployments/{deploymentSlug}/findings:
  get:
    $ref: ../operations/listFindings.yaml
/api/v1/deployments/{deploymentSlug}/triage:
  post:
    $ref: ../operations/triageFindings.yaml
/api/v1/deployments/{deploymentId}/sbom/export:
  post:
    $ref: ../operations/createSbomExport.yaml
/api/v1/deployments/{deploymentId}/sbom/export/{taskToken}:
  get:
    $ref: ../operations/getSbomExport.yaml
/api/ai/deployments/{deploymentId}/memories:
  post:
    $ref: ../operations/createMemory.yaml
/api/ai/deployments/{deploymentId}/memories/suggested:
  get:
    $ref: ../operations/listSuggestedMemories.yaml
/api/ai/deployments/{deploymentId}/memories/{memoryId}:
  delete:
    $ref: ../operations/deleteMemory.yaml
/api/ai/{deploymentId}/combined_task:
  post:
    $ref: ../operations/createCombinedTask.yaml
/api/reporting/{deploymentId}/reports/backlog/by-product:
  post:
    $ref: ../operations/getBacklogByProduct.yaml
/api/reporting/{deploymentId}/reports/malware-firewall/summary:
  post:
    $ref: ../operations/getMalwareProtectionSummary.yaml
/api/deployments/{deploymentId}/scm_comment_product_content:
  post:
    $ref: ../operations/createReviewCommentContent.yaml
/api/agent/deployments/{deploymentId}/users:
  post:
    $ref: ../operations/addDeploymentUser.yaml
/api/survey/submit:
  post:
    $ref: ../operations/submitSurveyResponse.yaml
/api/notifications/deployments/{deploymentId}/ticketing/v2:
  get:
    $ref: ../operations/listTicketingInstances.yaml
/api/auth/authorized_resources:
  get:
    $ref: ../operations/listAuthorizedResources.yaml
/api/agent/deployments/{deploymentId}/issues/v2/{issueId}/code-snippets:
  get:
    $ref: ../operations/getIssueCodeSnippets.yaml
/api/scm/deployments/{deploymentId}/scm_apps/public_gha:
  get:
    $ref: ../operations/getScmAppStatus.yaml
/api/agent/deployments/{deploymentId}/tags/{repositoryTag}:
  get:
    $ref: ../operations/getDeploymentTag.yaml
  delete:
    $ref: ../operations/deleteDeploymentTag.yaml
/api/notifications/in-app/deployments/{deploymentId}:
  get:
    $ref: ../operations/listUnreadNotifications.yaml
/api/notification_webhooks/deployments/{deploymentId}/webhooks:
  get:
    $ref: ../operations/listNotificationWebhooks.yaml
/api/v1/deployments:
  get:
    $ref: ../operations/listDeployments.yaml
