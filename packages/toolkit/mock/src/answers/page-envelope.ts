import { flatten, isRecord, mapValues, objectView, type Schema, spacedWords } from "@codesec/model";
import type { Values } from "./values.ts";

interface PageFacts {
  total: number;
  totalPages: number;
  hasMore: boolean;
  number: number;
  offset: number;
  size: number;
  nextUrl: string | undefined;
}

const NOTHING = Symbol("nothing");

/** What a field beside a list should say, by its name. The first that matches counts. */
const MEANINGS: [name: RegExp, value: (facts: PageFacts) => unknown][] = [
  [/^(total pages?( count)?|page count|num(ber of)? pages|last page|pages)$/, ({ totalPages }) => totalPages],
  [/\bmore\b|has next|truncated/, ({ hasMore }) => hasMore],
  [/^(is )?last( page)?$/, ({ hasMore }) => !hasMore],
  [/\btotal\b|\bcount$|^num (results|items|found)$/, ({ total }) => total],
  [/^(current )?page( number)?$/, ({ number }) => number],
  [/^(offset|skip|start( at| index)?)$/, ({ offset }) => offset],
  [/^(limit|per page|page size|max results)$/, ({ size }) => size],
  [/^(ok|success)$/, () => true],
  [/incomplete/, () => false],
  [/^next( page)?( url| uri| link| href)?$/, ({ nextUrl }) => nextUrl ?? NOTHING],
  [/\b(next|prev|previous|cursor|marker|continuation|token|after|before|errors?)\b/, () => NOTHING],
];

/**
 * Makes the fields around a list agree with it. A sampled `has_more` or `total` would promise pages that don't exist.
 * It leaves the list's own field alone.
 */
export function withPageFacts(
  values: Values,
  envelope: unknown,
  { schema, facts, listAt }: { schema: Schema; facts: PageFacts; listAt: string },
): unknown {
  const view = objectView(values.model, schema);
  if (!view || !isRecord(envelope) || listAt === "") return envelope;
  return mapValues(envelope, (had, name) => {
    const field = view.fields.get(name) ?? {};
    if (name === listAt) return had;
    const below = listAt.startsWith(`${name}.`) ? listAt.slice(name.length + 1) : undefined;
    const words = spacedWords(name);
    const meant =
      below === undefined ? MEANINGS.find(([pattern]) => pattern.test(words))?.[1](facts) : undefined;
    const isLink = typeof meant === "string";
    const holdsLink =
      /^(https?:)?\//.test(String(had)) || /uri|url/.test(flatten(values.model, field).format ?? "");
    if (meant === NOTHING || (isLink && !holdsLink)) {
      const empty = values.emptied(field, { isRequired: view.required.has(name), had });
      if (empty !== had) return empty;
    } else if (values.fits(field, meant)) return meant;
    else if (typeof meant === "number" && values.fits(field, String(meant))) return String(meant);
    return withPageFacts(values, had, { schema: field, facts, listAt: below ?? "." });
  });
}
