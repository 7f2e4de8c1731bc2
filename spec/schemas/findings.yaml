FindingSeverity:
  type: string
  description: How serious a finding is.
  enum: [low, medium, high, critical]

FindingConfidence:
  type: string
  description: How likely a rule's findings are to be real.
  enum: [low, medium, high]

FindingStatus:
  type: string
  description: Where a finding stands.
  enum: [open, fixed, ignored, reviewing, fixing, provisionally_ignored]

Finding:
  type: object
  description: One issue on one branch. The fields from `vulnerability_identifier` on are those of an `sca` finding.
  required: [id]
  x-assumption:
    keyword: required
    reason: Required fields are not documented. A record is taken to carry what identifies it.
  properties:
    id:
      type: integer
      description: The finding's id, which `triageFindings` takes in `issue_ids`.
      x-id: true
    match_based_id:
      type: string
      description: An id that is worked out from the match.
    ref:
      type: string
      description: The branch that it is on.
    repository:
      type: object
      description: The repository that it is in.
      properties:
        name:
          type: string
          description: The repository's name.
        url:
          type: string
          description: The repository's URL.
    severity:
      description: How serious it is.
      anyOf: [{ $ref: "#/FindingSeverity" }, { type: string }]
      x-assumption: &valuesAsInFilter
        keyword: anyOf
        reason: The values are documented for the filter alone. A finding is taken to have the same, or others.
    confidence:
      description: How likely it is to be real.
      anyOf: [{ $ref: "#/FindingConfidence" }, { type: string }]
      x-assumption: *valuesAsInFilter
    status:
      description: Where it stands.
      anyOf: [{ $ref: "#/FindingStatus" }, { type: string }]
      x-assumption: *valuesAsInFilter
    categories:
      type: array
      description: Its categories.
      items: { type: string }
    created_at:
      type: string
      description: When it was first found.
      format: date-time
      x-assumption: &timestamp
        keyword: format
        reason: The field's type is not documented. It is taken to be a timestamp, like the API's others.
    relevant_since:
      type: string
      description: Since when it has been relevant. The `since` filter looks at this.
      format: date-time
      x-assumption: *timestamp
    triage_state:
      type: string
      description: Its state in triage.
    triage_reason:
      type: string
      description: Why it was given that state.
    triage_comment:
      type: string
      description: The note that was left in triage.
    triaged_at:
      type: string
      description: When it was triaged.
      format: date-time
      x-assumption: *timestamp
    line_of_code_url:
      type: string
      description: A link to its line.
    location:
      type: [object, "null"]
      description: Where it is in the code.
      properties:
        file_path:
          type: string
          description: The file's path.
        line:
          type: integer
          description: The first line.
        column:
          type: integer
          description: The first column.
        end_line:
          type: integer
          description: The last line.
        end_column:
          type: integer
          description: The last column.
    rule:
      type: object
      description: The rule that found it.
      properties:
        name:
          type: string
          description: The rule's name.
        message:
          type: string
          description: What the rule says of its findings.
        category:
          type: string
          description: The rule's category.
        confidence:
          type: string
          description: The rule's confidence.
        cwe_names:
          type: array
          description: The weaknesses that it stands for, from CWE.
          items: { type: string }
        owasp_names:
          type: array
          description: The risks that it stands for, from OWASP.
          items: { type: string }
    vulnerability_identifier:
      type: string
      description: The advisory's id, such as a CVE's.
    is_malicious:
      type: boolean
      description: Whether the dependency is malicious.
    reachability:
      type: string
      description: Whether the vulnerable code is reached, in words, such as `always reachable`.
    epss_score:
      type: object
      description: How likely the vulnerability is to be exploited, by EPSS.
      properties:
        score:
          type: number
          description: The score.
        percentile:
          type: number
          description: The score's percentile.
    found_dependency:
      type: object
      description: The dependency that it is in.
      properties:
        package:
          type: string
          description: The package's name.
        version:
          type: string
          description: The version in use.
        ecosystem:
          type: string
          description: Where the package comes from.
        transitivity:
          type: string
          description: Whether it is direct or transitive.
        lockfile_line_url:
          type: string
          description: A link to its line in the lockfile.
    fix_recommendations:
      type: array
      description: The upgrades that fix it.
      items:
        type: object
        properties:
          package:
            type: string
            description: The package's name.
          version:
            type: string
            description: The version to move to.
