import type { operations } from "@codesec/types";
import type { OperationId } from "./routes.ts";

export interface ReceivedRequest<Id = OperationId | undefined, Body = unknown> {
  /** Undefined when the path is no operation's. */
  operationId: Id;
  method: string;
  /** As it was sent, percent-encoded. */
  path: string;
  query: Record<string, string>;
  /** With names in lower case. */
  headers: Record<string, string>;
  /**
   * The parsed JSON, or the text when it is not JSON, or undefined when it is empty or too large. It is typed as the
   * spec has it, but holds whatever was sent.
   */
  body: Body;
}

/** What a function of yours is given. */
export interface RoutedRequest<Body = unknown> extends ReceivedRequest<OperationId | undefined, Body> {
  /** The path's parameters, decoded. */
  params: Record<string, string>;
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
