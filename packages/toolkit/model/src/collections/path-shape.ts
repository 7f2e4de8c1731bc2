import { PLACEHOLDER } from "../http.ts";
import { singular } from "../words.ts";

export const PARAMETER = "{}";

/**
 * A path's segments, without what two paths of one resource may differ in: the names of parameters, plurals, a last
 * slash and `.json`. So `/pets/{petId}.json` is `["pet", "{}"]`.
 */
export function pathShape(path: string): string[] {
  return path
    .replace(/\.json$/, "")
    .split("/")
    .filter((segment) => segment !== "")
    .map((segment) => singular(segment.replace(PLACEHOLDER, PARAMETER)));
}
