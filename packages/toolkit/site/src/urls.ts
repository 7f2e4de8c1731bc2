// Where things are in the reference. `browser/reference.ts` gives Scalar the same slugs.
import type { Operation, Route } from "@codesec/model";
import { slug } from "github-slugger";

/** The one section that a route is listed in. */
export function sectionOf({ tags }: Route): string {
  return tags[0] ?? "Operations";
}

export function operationUrl(operation: Operation): string {
  return `index.html#tag/${slug(sectionOf(operation))}/${operation.name}`;
}

export function typeUrl(name: string): string {
  return `index.html#types/${encodeURIComponent(name)}`;
}

export function headingUrl(title: string): string {
  return `index.html#description/${slug(title)}`;
}
