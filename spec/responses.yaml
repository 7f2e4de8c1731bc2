BadRequest:
  description: The request is not valid.
  x-assumption:
    keyword: status
    reason: >-
      Error statuses are not documented, apart from 410. This one has its usual HTTP meaning.
  content:
    application/json:
      schema: { $ref: ./schemas/errors.yaml#/ErrorBody }
      example:
        code: BAD_REQUEST
        message: pageSize must be at most 3000

Unauthorized:
  description: The token is missing or not valid.
  x-assumption:
    keyword: status
    reason: >-
      Error statuses are not documented, apart from 410. This one has its usual HTTP meaning.
  content:
    application/json:
      schema: { $ref: ./schemas/errors.yaml#/ErrorBody }
      example:
        code: UNAUTHORIZED
        message: The token is not valid

Forbidden:
  description: The token may not do this. It needs the Web API permission and no limited scopes.
  x-assumption:
    keyword: status
    reason: >-
      Error statuses are not documented, apart from 410. This one has its usual HTTP meaning.
  content:
    application/json:
      schema: { $ref: ./schemas/errors.yaml#/ErrorBody }
      example:
        code: FORBIDDEN
        message: The token lacks the Web API permission

NotFound:
  description: The deployment or record does not exist, or the token cannot see it.
  x-assumption:
    keyword: status
    reason: >-
      Error statuses are not documented, apart from 410. This one has its usual HTTP meaning.
  content:
    application/json:
      schema: { $ref: ./schemas/errors.yaml#/ErrorBody }
      example:
        code: NOT_FOUND
        message: No such deployment

TooLarge:
  description: The request's body is too large.
  x-assumption:
    keyword: status
    reason: >-
      Error statuses are not documented, apart from 410. This one has its usual HTTP meaning.
  content:
    application/json:
      schema: { $ref: ./schemas/errors.yaml#/ErrorBody }
      example:
        code: PAYLOAD_TOO_LARGE
        message: The body is too large

RateLimited:
  description: Too many requests. Wait, then try again.
  x-assumption:
    keyword: status
    reason: >-
      Error statuses are not documented, apart from 410. This one has its usual HTTP meaning.
  content:
    application/json:
      schema: { $ref: ./schemas/errors.yaml#/ErrorBody }
      example:
        code: RATE_LIMITED
        message: Too many requests
