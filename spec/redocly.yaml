telemetry: off

apis:
  platform:
    root: openapi.yaml

extends:
  - recommended-strict

plugins:
  - rules/plugin.js

preprocessors:
  codesec/undescribed-tags: on

decorators:
  codesec/without-routes: on

rules:
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  operation-description: error
  operation-operationId: error
  operation-singular-tag: error
  operation-tag-defined: error
  parameter-description: error

  codesec/advice: error
  codesec/assumption: error
  codesec/bulk: error
  codesec/effect: error
  codesec/examples: error
  codesec/field-description: error
  codesec/id-from: error
  codesec/maturity: error
  codesec/pagination: error
  codesec/path-id: error
  codesec/profile: error
  codesec/refuse: error
  codesec/route: error
  codesec/switch: error
  codesec/wait: error
