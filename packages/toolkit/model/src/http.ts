import type { ParameterPlace } from "./types/contract.ts";

/** By place, the usual style first. Of two parameters with one name, the earlier place keeps it. */
export const STYLES: Record<ParameterPlace, [string, ...string[]]> = {
  path: ["simple", "label", "matrix"],
  query: ["form", "spaceDelimited", "pipeDelimited", "deepObject"],
  header: ["simple"],
  cookie: ["form", "cookie"],
};

/** The ranges of media types that take in JSON. */
export const ANY_TYPE: RegExp = /^(\*|application)\/\*$/;

/** A media type without its parameters, in lower case. */
export function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJsonType(mediaType: string): boolean {
  return /[/+]json$/.test(essenceOf(mediaType));
}

export function isTextType(mediaType: string): boolean {
  return /^text\/|[/+](xml|(x-)?yaml|javascript|graphql|sql|jwt|x-www-form-urlencoded)$/.test(
    essenceOf(mediaType),
  );
}

export function isHeaderName(name: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name);
}

/** Equal for two spellings of one parameter, since a header's name has no case. */
export function slotOf(place: string, name: string): string {
  return `${place} ${place === "header" ? name.toLowerCase() : name}`;
}

export const PLACEHOLDER: RegExp = /\{[^{}]*\}/g;

export function placeholdersIn(path: string): string[] {
  return path.match(/(?<=\{)[^{}]*(?=\})/g) ?? [];
}

/** Documents tell apart the operations of one route by a fragment, which is never sent. */
export function withoutFragment(path: string): string {
  return path.replace(/#.*/s, "");
}
