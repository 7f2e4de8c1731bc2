import { lookup } from "mrmime";
import type { Flag } from "../reference/flags.ts";

/** The media type that a file's name suggests, as a browser sends it. Empty where the document gives the type. */
export function fileTypeOf({ hasStatedType }: Flag, filename: string): string {
  return hasStatedType ? "" : (lookup(filename) ?? "");
}
