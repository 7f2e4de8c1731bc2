deploymentId:
  name: deploymentId
  in: path
  required: true
  description: >-
    The deployment's numeric id. `listDeployments` gives the ids that you can use.
  schema:
    type: string
    x-id: true
  example: "1"
  x-id-from:
    - operationId: listDeployments
      field: deployments[].id
    - operationId: listAuthorizedResources
      field: current[].deploymentId

deploymentSlug:
  name: deploymentSlug
  in: path
  required: true
  description: The deployment's slug, which `listDeployments` gives.
  schema:
    type: string
  example: acme
  x-id-from:
    - operationId: listDeployments
      field: deployments[].slug

page:
  name: page
  in: query
  description: The page's number. The first is 0.
  schema:
    type: integer
    minimum: 0

projectName:
  name: projectName
  in: path
  required: true
  description: The project's name, which is a path such as `acme/web`.
  allowReserved: true
  x-assumption:
    keyword: allowReserved
    reason: Whether the name's slashes may be escaped is not documented, so they are sent as they are.
  schema:
    type: string
  example: acme/payments-api

projectId:
  name: projectId
  in: path
  required: true
  description: The project's id, from `listProjects`.
  schema:
    type: string
    x-id: true
    x-assumption:
      keyword: type
      reason: The id's type is not documented. In a path, a string and an integer look the same.
  example: "42"
  x-id-from:
    - operationId: listProjects
      field: projects[].id

repositoryId:
  name: repositoryId
  in: path
  required: true
  description: The repository's id, which is its project's id.
  schema:
    type: string
    x-id: true
    x-assumption:
      keyword: type
      reason: The id's type is not documented. In a path, a string and an integer look the same.
  example: "42"
  x-id-from:
    - operationId: listDependencyRepositories
      field: repositorySummaries[].id
    - operationId: listProjects
      field: projects[].id

repoId:
  name: repoId
  in: path
  required: true
  description: The id of the project to synchronise.
  schema:
    type: string
    x-id: true
    x-assumption:
      keyword: type
      reason: The id's type is not documented. In a path, a string and an integer look the same.
  example: "42"

issueId:
  name: issueId
  in: path
  required: true
  description: The issue's id.
  schema:
    type: string
    x-id: true
    x-assumption:
      keyword: type
      reason: The id's type is not documented. In a path, a string and an integer look the same.
  example: "1001"
  x-id-from:
    - operationId: listSuggestedMemories
      field: memories[].suggestionSources.sources[].sampleIssueId
      mayBeStale: true

memoryId:
  name: memoryId
  in: path
  required: true
  description: The memory's id.
  schema:
    type: string
    x-id: true
    x-assumption:
      keyword: type
      reason: The id's type is not documented. In a path, a string and an integer look the same.
  example: "301"

repositoryTag:
  name: repositoryTag
  in: path
  required: true
  description: The tag, as it appears in a project's `tags`.
  schema:
    type: string
  example: team:payments
  x-id-from:
    - operationId: listProjects
      field: projects[].tags[]
