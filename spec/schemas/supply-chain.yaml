DependencyFilter:
  type: object
  description: Which dependencies to look for.
  x-filter: true
  properties:
    name:
      type: string
      description: A package name.
    version:
      type: string
      description: A package version.
    lockfilePath:
      type: string
      description: The path of a lockfile.
    repositoryId:
      type: array
      description: The repositories to look in, by project id.
      items: { type: integer, x-id: true }
    license:
      type: array
      description: The licenses to look for.
      items: { type: string }
    includeArchived:
      type: boolean
      description: Whether to look in archived repositories too.
    packageFilters:
      type: array
      description: Packages to look for, each with its own versions.
      items: { $ref: "#/PackageFilter" }

PackageFilter:
  type: object
  description: One package, and the versions of it to look for.
  properties:
    name:
      type: string
      description: The package's name.
    versionLowerBound:
      type: string
      description: The lower bound on its version.
    versionUpperBound:
      type: string
      description: The upper bound on its version.
    exactVersion:
      type: string
      description: One exact version.
    exactNameMatch:
      type: boolean
      description: Whether `name` must match the package's name exactly.

RepositorySummary:
  type: object
  description: A repository that contains dependencies.
  required: [id, name]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: integer
      description: The repository's id, which `listLockfiles` takes as `repositoryId`.
      x-id: true
    name:
      type: string
      description: The repository's name.
    numDependencies:
      type: integer
      description: The number of dependencies.
    hasDependencyPathScan:
      type: boolean
      description: Whether it has a dependency path scan.

LockfileSummary:
  type: object
  description: A lockfile that contains dependencies.
  required: [lockfilePath]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    lockfilePath:
      type: string
      description: The lockfile's path.
    numDependencies:
      type: integer
      description: The number of dependencies.
