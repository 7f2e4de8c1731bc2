ErrorBody:
  type: object
  description: >-
    What went wrong. Do not rely on this shape: a failure may come with any body, or none.
  x-assumption:
    keyword: properties
    reason: The error body is not documented, beyond that a 410 carries an error code.
  properties:
    code:
      type: string
      description: A code for programs, such as `DEPLOYMENT_MIGRATED`.
    message:
      type: string
      description: An explanation for people.
