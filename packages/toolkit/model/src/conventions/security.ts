// Swagger 2.0 has no bearer scheme and no way to deprecate one, so documents say both in a scheme's description.
import type { SecurityScheme } from "../types/contract.ts";

const QUOTED_PREFIX =
  /\b(?:prefix|prefixed|prepend|prepended|preceded)(?: with| by)?(?: the word)? ["'`](\w+) ?["'`]/i;
const PREFIX_IN_SAMPLE = /\b(Bearer|Token|ApiKey|Api-Key) (?:<|&lt;|\{|\[|\$)/i;

/** The word that goes before a key in the `Authorization` header, such as `Bearer`, if the description gives it. */
export function keyPrefixOf({ in: place, name = "", description = "" }: SecurityScheme): string | undefined {
  if (place !== "header" || name.toLowerCase() !== "authorization") return undefined;
  const prefix = (QUOTED_PREFIX.exec(description) ?? PREFIX_IN_SAMPLE.exec(description))?.[1];
  // With two forms, such as one for users and one for bots, the key's owner must choose.
  const samples = description.toLowerCase().match(new RegExp(PREFIX_IN_SAMPLE, "gi")) ?? [];
  return samples.every((sample) => sample.startsWith(`${prefix?.toLowerCase()} `)) ? prefix : undefined;
}

/** The scheme that a deprecated one's description says to use in its place. */
export function successorOf({ description = "" }: SecurityScheme): string | undefined {
  return /\bdeprecated\b.*\buse [`"']?([\w.-]+)[`"']? instead\b/is.exec(description)?.[1];
}
