Deployment:
  type: object
  description: The root object of an organization. Nearly every path is scoped by its id.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: string
      description: The deployment's id.
      x-id: true
    name:
      type: string
      description: The deployment's name.
    displayName:
      type: string
      description: The name shown to people.
    slug:
      type: string
      description: The short form of the name.
    sourceType:
      type: string
      description: The kind of source that the deployment comes from.
    organizationId:
      type: string
      description: The id of the organization that it belongs to.
      x-id: true
    features: { $ref: "#/DeploymentFeatures" }

DeploymentSummary:
  type: object
  description: A deployment that a token can reach.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: integer
      description: The deployment's id, which other operations take as `deploymentId`.
      x-id: true
      x-assumption:
        keyword: type
        reason: The id is documented as numeric, but not whether this response writes it as a number or a string.
    slug:
      type: string
      description: The short form of the name.
    name:
      type: string
      description: The deployment's name.

DeploymentFeatures:
  type: object
  description: What is turned on for a deployment.
  properties:
    featureFlags:
      type: array
      description: The feature flags that are set.
      items: { $ref: "#/FeatureFlag" }
    hasAutofix:
      type: boolean
      description: Whether autofix is available.
    hasDeepPlatform:
      type: boolean
      description: Whether the deep platform feature is available.
    hasTriageViaComment:
      type: boolean
      description: Whether findings can be triaged by comment.
    hasDependencyQuery:
      type: boolean
      description: Whether dependencies can be queried.
    defaultUserRole:
      $ref: "#/OrgRole"
      description: The role that users get by default.
    editorPlatformVersion:
      type: string
      description: The platform version that the editor uses.
    noplatformDisabled:
      type: boolean
      description: Whether the `noplatform` feature is turned off.

FeatureFlag:
  type: object
  description: A feature flag and its expiry.
  properties:
    name:
      type: string
      description: The flag's name.
    expiresAt:
      type: string
      format: date-time
      description: When the flag expires.

OrgRole:
  description: A user's role in an organization. Other values may appear.
  anyOf:
    - type: string
      enum: [ORG_ROLE_ADMIN]
    - type: string

DeploymentTag:
  type: object
  description: >-
    A tag for a deployment's repositories. Its field names are snake_case, unlike the rest of the API.
  required: [repository_tag]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    deployment_id:
      type: integer
      description: The id of the deployment that has the tag.
      x-id: true
    repository_tag:
      type: string
      description: The tag itself.

AuthorizedResource:
  type: object
  description: An organization or deployment that is available to the caller.
  properties:
    sourceId:
      type: integer
      description: The resource's id at its source.
      x-id: true
    name:
      type: string
      description: The resource's name.
    sourceType: { $ref: "#/AuthorizedSourceType" }
    deploymentId:
      type: integer
      description: The id of its deployment, which other operations take as `deploymentId`.
      x-id: true
    scmName:
      type: string
      description: Its name on the source code host.

AuthorizedSourceType:
  description: The kind of source that an authorized resource comes from. Other values may appear.
  anyOf:
    - type: string
      enum: [simple]
    - type: string

SurveyResponse:
  type: object
  description: A recorded answer to a company survey.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    surveyName:
      type: string
      description: The survey that was answered.
    data:
      type: object
      description: The answers, in whatever form the survey uses.
      additionalProperties: true
    id:
      type: integer
      description: The response's id.
      x-id: true
    userId:
      type: integer
      description: The id of the user who answered.
      x-id: true
    submittedAt:
      type: string
      description: When the answers were submitted. The format is not documented.
