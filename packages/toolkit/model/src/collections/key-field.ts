import { fieldsOf, objectView } from "../schema/fields.ts";
import { flatTypeOf } from "../schema/flatten.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { wordsOf } from "../words.ts";
import { lettersOf } from "./places.ts";

const NAMES = ["username", "login", "slug", "key", "name", "handle", "code"];
const IDS = ["id", "uuid", "uid", "guid", "sid", "gid"];

interface Search {
  parameter: { name: string; schema: Schema };
  noun: string;
  /** The fields that a create sends. */
  written: string[];
}

/** The dotted field of a record whose value goes into a path parameter, such as `id`, or `owner.login`. */
export function keyField(model: NamedSchemas, schema: Schema, search: Search): string | undefined {
  const { parameter, noun, written } = search;
  const fields = [...fieldsOf(model, schema)];
  const isNumber = (each: Schema): boolean => /^(integer|number)$/.test(flatTypeOf(model, each) ?? "");
  const scalars = fields.filter(
    ([, field]) =>
      !/^(object|array|boolean)$/.test(flatTypeOf(model, field) ?? "") && !objectView(model, field),
  );
  const alike = scalars.filter(([, field]) => isNumber(field) === isNumber(parameter.schema));
  const first = (among: typeof fields, wanted: string[]): string | undefined =>
    wanted.flatMap((letters) => among.filter(([name]) => lettersOf(name) === letters))[0]?.[0];

  // `issue_number` is the field `issue_number` or `number`, and `id` is `id` or `issue_id`.
  const words = wordsOf(parameter.name);
  const endings = words.map((_, start) => lettersOf(words.slice(start).join("_")));
  const byName = first(scalars, [...endings, lettersOf(`${noun}_${parameter.name}`)]);
  if (byName) return byName;

  const [holder, inner] =
    fields.find(([name, field]) => lettersOf(name) === endings[0] && objectView(model, field)) ?? [];
  const innerKey =
    inner &&
    lettersOf(noun) !== endings[0] &&
    keyField(model, inner, { parameter, noun: parameter.name, written: [] });
  if (innerKey) return `${holder}.${innerKey}`;

  const ids = [...IDS, lettersOf(`${noun}_id`)];
  const sentNames = alike.filter(([name]) => written.includes(name));
  const names = first(sentNames, NAMES) ?? first(alike, NAMES);
  if (/index$/i.test(parameter.name)) return first(alike, ["number", ...ids]);
  if (/(name|slug|login)$/i.test(parameter.name)) return names ?? first(scalars, ids);
  if (IDS.includes(endings.at(-1) ?? "")) return first(scalars, ids) ?? names;
  return first(alike, ids) ?? names ?? first(scalars, ids);
}
