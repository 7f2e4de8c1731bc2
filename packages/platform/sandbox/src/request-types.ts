// The mock's types, narrowed to this API's operations.
import type * as mock from "@codesec/mock";
import type { operations } from "@codesec/types";

export type OperationId = keyof operations;

/** Its `body` is typed as the spec has it, but holds whatever was sent. */
export type ReceivedRequest<Id = OperationId | undefined, Body = unknown> = mock.ReceivedRequest<Id, Body>;

export type RoutedRequest<Body = unknown> = mock.RoutedRequest<Body, OperationId | undefined>;

/** Gives the response, or a promise of it: a `Response` as it is, `undefined` as a 204, and anything else as JSON. */
export type RouteHandler = (request: RoutedRequest) => unknown;

export interface Fault<Body = unknown> extends mock.Fault<Body, OperationId | undefined> {
  /**
   * Answer 410 with the code `DEPLOYMENT_MIGRATED`.
   * @default false
   */
  migrated?: boolean;
}

export type BodyOf<Id> = Id extends OperationId
  ? operations[Id] extends { requestBody: { content: { "application/json": infer Body } } }
    ? Body
    : undefined
  : unknown;

/** A union, so that a check of `operationId` narrows `body`. */
export type AnyRequest<Id = OperationId | undefined> = Id extends unknown
  ? ReceivedRequest<Id, BodyOf<Id>>
  : never;
