DependencyFilter:
  type: object
  description: Which dependencies to look for.
  x-filter: true
  properties:
    name:
      type: string
      description: >-
        A package name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells
        it.
    version:
      type: string
      description: >-
        One version of the package. Go's versions are stored without their `v`, and Composer's with it.
      # In turn: a leading operator or bracket, a space or line end, a comparison or list, Swift's `1.0...2.0`,
      # and a wildcard. `1!2.0`, `1.0~beta1`, `1.0^git1` and `2.x-dev` are real versions.
      x-refuse: &notOneVersion
        pattern: '^\W|[^!-~]|[<>=*|,]|\.\.|^v?(\d+\.)*[xX+](\.|$)'
        reason: "must be one version: a range, operator or space matches nothing"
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
    ecosystem:
      type: array
      description: The ecosystems to look in.
      items: { $ref: "#/Ecosystem" }
    transitivity:
      type: array
      description: Whether to look for direct dependencies, transitive ones, or those of which that is unknown.
      items: { $ref: "#/Transitivity" }
    includeArchived:
      type: boolean
      description: >-
        `true` selects **only** archived repositories. Left out, it selects only the others. To cover every
        repository, ask both ways.
    packageFilters:
      type: array
      description: >-
        Packages to look for, each with its own versions. How several filters combine, and how many are read,
        is not documented.
      items: { $ref: "#/PackageFilter" }

PackageFilter:
  type: object
  description: One package, and the versions of it to look for.
  properties:
    name:
      type: string
      description: >-
        The package's name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells
        it.
    versionLowerBound:
      type: string
      description: The lower bound on its version. It may carry an operator, as in `>1.0.0`.
    versionUpperBound:
      type: string
      description: The upper bound on its version. It may carry an operator, as in `<=2.0.0`.
    exactVersion:
      type: string
      description: >-
        One exact version, with no operator or wildcard. For a range, use the bounds. Go's versions are stored
        without their `v`, and Composer's with it.
      x-refuse: *notOneVersion
    exactNameMatch:
      type: boolean
      description: Whether `name` must be the package's whole name. Otherwise, any name that contains it matches.

Ecosystem:
  type: string
  description: Where a package comes from.
  enum:
    [
      no_package_manager,
      npm,
      pypi,
      gomod,
      cargo,
      maven,
      gem,
      composer,
      nuget,
      pub,
      swiftpm,
      hex,
      cocoapods,
      mix,
      opam,
    ]

Transitivity:
  type: string
  description: Whether a project asks for a package itself, or gets it through another.
  enum: [UNKNOWN_TRANSITIVITY, TRANSITIVE, DIRECT]

Dependency:
  type: object
  description: One package in one lockfile.
  required: [repositoryId, package]
  x-assumption:
    keyword: required
    reason: >-
      Required fields are not documented. A record is taken to carry what identifies it, though the provider's
      example shows `{ id, name, version }`, against its own schema.
  properties:
    repositoryId:
      type: string
      description: The repository's id, which is its project's id.
      x-id: true
    package:
      type: object
      description: The package and its version.
      properties:
        name:
          type: string
          description: The package's name. PyPI and Swift names are stored in lower case.
        versionSpecifier:
          type: string
          description: The version in use. Go's versions are stored without their `v`, and Composer's with it.
    ecosystem:
      description: Where the package comes from.
      anyOf: [{ $ref: "#/Ecosystem" }, { type: string }]
      x-assumption: &valuesAsInFilter
        keyword: anyOf
        reason: The values are documented for the filter alone. A row is taken to have the same, or others.
    transitivity:
      description: Whether the project asks for the package itself, or gets it through another.
      anyOf: [{ $ref: "#/Transitivity" }, { type: string }]
      x-assumption: *valuesAsInFilter
    licenses:
      type: array
      description: The package's licenses.
      items: { type: string }
    resolvedUrl:
      type: string
      description: The URL that the package was resolved to.
    definedAt:
      $ref: ./repositories.yaml#/SourceLocation
      description: Its place in the lockfile.
    manifestDefinition:
      $ref: ./repositories.yaml#/SourceLocation
      description: Its place in the manifest.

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
