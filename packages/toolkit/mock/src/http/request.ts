export interface ReceivedRequest<Id = string | undefined, Body = unknown> {
  /** The name of the operation's function. Undefined when the path is no operation's. */
  operationId: Id;
  method: string;
  /** As it was sent, percent-encoded. */
  path: string;
  /** The first value of each name. */
  query: Record<string, string>;
  /** With names in lower case. */
  headers: Record<string, string>;
  /**
   * The parsed JSON, or else the text, or else the bytes. Undefined when it is empty or too large. It holds whatever
   * was sent, valid or not.
   */
  body: Body;
}

/** What a function of yours is given. */
export interface RoutedRequest<Body = unknown, Id = string | undefined> extends ReceivedRequest<Id, Body> {
  /** The path's parameters, decoded. */
  params: Record<string, string>;
}
