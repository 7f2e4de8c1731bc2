import { flatten } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import { visitSchema } from "../schema/visit.ts";
import type { Body } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { spacedWords } from "../words.ts";

const IDS = /(^| )(id|uuid|guid)(s| list| in)?$|^(id|uuid|guid)s to /;
/** A description that begins by saying so, unlike one that only mentions ids. */
const SAYS_IDS = /^\s*(the |an? )?((list|array) of )?(\w+ )?ids\b/i;
/** An empty list of exceptions means the same however a server reads it. */
const EXCEPTIONS = /^(exclude|excluded|except)\b/;
/** In a large API, schemas lead on to nearly all others. */
const MOST_SCHEMAS = 500;

interface Stakes {
  /** It deletes or acts in bulk, so a description is evidence enough. Elsewhere an empty list usually clears. */
  isDrastic: boolean;
}

export function isIdList(
  model: NamedSchemas,
  { name, schema }: { name: string; schema: Schema },
  { isDrastic }: Stakes,
): boolean {
  const flat = flatten(model, schema);
  if (typeOf(flat) !== "array" || EXCEPTIONS.test(spacedWords(name))) return false;
  const items = flatten(model, flat.items ?? {});
  if (!/^(string|integer|number)$/.test(typeOf(items) ?? "string")) return false;
  if (items.$marks?.id || IDS.test(spacedWords(name)) || SAYS_IDS.test(flat.description ?? "")) return true;
  return isDrastic && (name === "body" || items.format === "uuid" || /\bids\b/i.test(flat.description ?? ""));
}

/** The names of a body's lists of ids, at any depth, `except` in some top-level fields. A body that is itself one is `body`. */
export function idListsOf(
  model: NamedSchemas,
  { schema }: Body,
  { except, ...stakes }: Stakes & { except: string[] },
): string[] {
  const seen = new Set<Schema>();
  const isNew = (flat: Schema): boolean => !seen.has(flat) && seen.add(flat).size < MOST_SCHEMAS;
  const own = isIdList(model, { name: "body", schema }, stakes) ? ["body"] : [];
  return own.concat(
    visitSchema<string[]>(model, schema, {
      enter: ({ flat }) => (isNew(flat) ? undefined : []),
      union: ({ instead }, branches) => branches.flatMap((branch) => instead(branch.schema)),
      object: ({ flat, steps, below }, { fields }) => [
        ...[...fields].flatMap(([name, field]) => {
          if (flatten(model, field).readOnly || (steps.length === 0 && except.includes(name))) return [];
          return isIdList(model, { name, schema: field }, stakes) ? [name] : below(name, field);
        }),
        ...(typeof flat.additionalProperties === "object" ? below("*", flat.additionalProperties) : []),
      ],
      array: ({ below }, items) => below("[]", items),
      other: () => [],
    }),
  );
}
