// A difference is data. `wording.ts` puts it in words, and a baseline stores it without them.
import type { Operation, ParameterPlace, Route } from "@codesec/model";
import type { Value } from "./value.ts";

export const severities = ["breaking", "unjudged", "additive"] as const;
/** `unjudged` is a difference that may or may not break a program. */
export type Severity = (typeof severities)[number];

/** Where in an operation a difference is. */
export interface Place {
  /** The method and URL expression of the callback that it is in. */
  callback?: string;
  part:
    | ParameterPlace
    | ("request" | "response" | "status" | "server" | "authentication" | "maturity" | "pagination")
    | ("operation" | "route" | "document");
  /** Left out for the only success response. */
  status?: string;
  /** A parameter's name, or a server's URL. */
  name?: string;
  /** The object parameter that this parameter is a field of. */
  group?: string;
  formField?: string;
  header?: string;
  mediaType?: string;
  /** The path inside a value, such as `.projects[].tags`. Empty for the whole value. */
  field?: string;
}

/** Baselines store these names, so none may change. */
export type Kind =
  | `added${"" | "-required" | "-other-body" | "-with-other-rules" | "-with-type"}`
  | `${"gained" | "lost"}${"" | "-value" | "-rule" | "-condition" | "-branch" | "-subtype"}`
  | ("removed" | "required" | "optional" | "nullable" | "non-nullable" | "limited" | "unlimited")
  | ("changed" | "tightened" | "loosened" | "lowered" | "raised" | "moved" | "became" | "swapped" | "needs")
  | ("overlaps" | "may-overlap" | "may-overlap-base" | "patterns-may-overlap" | "outer-rules-changed")
  | ("unnamed" | "own-server" | "variables-limited" | "variable-default")
  | ("missing" | "empty" | "undeclared" | "vanished" | "refused" | "lost-tag" | "misfit")
  | ("rewritten" | "too-deep");

/** What happened there. It says nothing of the verdict, which a later release may give otherwise. */
export interface Detail {
  kind: Kind;
  /** What changed, such as `type` or `maximum`. */
  aspect?: string;
  /** Which one, where an aspect such as `keyword` or `link` has several. */
  name?: string;
  from?: Value;
  to?: Value;
  value?: Value;
  /** JSON that helps a reader. It is no part of the difference's identity. */
  example?: string;
}

/** An operation of an SDK, a route of a document, or one that only the user names. */
export type Subject = Pick<Route, "method" | "path"> & Partial<Operation>;

export interface Difference {
  subject: Subject;
  severity: Severity;
  rule: string;
  place: Place;
  detail: Detail;
}

/** The subject of a difference that belongs to no one operation. */
export const wholeDocument: Subject = { method: "", path: "document" };

export const routeOf = ({ method, path }: Subject): string => (method ? `${method} ${path}` : path);

export const labelOf = (subject: Subject): string => subject.operationId ?? routeOf(subject);

/** A path or route without the names of its parameters, which are not on the wire. */
export const pathShape = (path: string): string => path.replace(/\{[^{}]*\}/g, "{}");

export const routeShape = (subject: Subject): string => pathShape(routeOf(subject));
