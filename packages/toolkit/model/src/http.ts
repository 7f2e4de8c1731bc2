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

export function placeholdersIn(path: string): string[] {
  return path.match(/(?<=\{)[^{}]*(?=\})/g) ?? [];
}

/** Documents tell apart the operations of one route by a fragment, which is never sent. */
export function withoutFragment(path: string): string {
  return path.replace(/#.*/s, "");
}
