/** JavaScript's, which no variable or function can be named. */
export const RESERVED_WORDS: string[] =
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof var void while with yield`.split(/\s+/);

/** The words of a name in any case, as ASCII: `repos/get`, `Service_Method`, `listHTTPRoutes`, `listCVEs`. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+/g) ?? [];
}

export function pascalCase(words: string[]): string {
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

export function camelCase([first = "", ...rest]: string[]): string {
  return first.toLowerCase() + pascalCase(rest);
}

export function kebabCase(words: string[]): string {
  return words.join("-").toLowerCase();
}

/** A name or a phrase as lower-case words with a space between, for matching. */
export function spacedWords(name: string): string {
  return wordsOf(name).join(" ").toLowerCase();
}

/** A rough singular, in lower case. It is for comparing words. */
export function singular(word: string): string {
  return word
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<=(ss|x|ch|sh))es$|(?<!s)s$/, "");
}

/** A name, or else the first of `name-2`, `name-3` and so on that is free. */
export function numbered(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let count = 2; isTaken(free); count++) free = `${name}-${count}`;
  return free;
}
