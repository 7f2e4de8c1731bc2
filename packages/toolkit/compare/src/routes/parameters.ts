import { type Header, type Parameter, placeholdersIn, type Route } from "@codesec/model";
import type { Place } from "../findings/difference.ts";
import { addition, requiredChange } from "../findings/rules.ts";
import { isDigitsPattern } from "../schemas/text.ts";
import { isStrict } from "../shapes/formats.ts";
import { isSealed, type Shape, travels } from "../shapes/shape.ts";
import type { Shapes } from "../shapes/shapes.ts";
import type { Recorder } from "./recorder.ts";
import { compareSerialisation } from "./serialisation.ts";

/** A parameter, or a field of one that is written as if it were one. */
interface Sent extends Parameter {
  group?: string;
}

/** The parameters, keyed by what identifies each on the wire. */
function keyed({ path, parameters }: Route): Map<string, Sent> {
  // Counted from the end, since the start of a path may move into the server's URL.
  const placeholders = placeholdersIn(path).reverse();
  const keyOf = ({ name, in: place, wholeQuery }: Parameter): string => {
    if (wholeQuery) return "querystring";
    return `${place} ${place === "path" ? placeholders.indexOf(name) : place === "header" ? name.toLowerCase() : name}`;
  };
  return new Map(parameters.map((parameter) => [keyOf(parameter), parameter]));
}

export function compareParameters(base: Route, revision: Route, recorder: Recorder): void {
  const [before, after] = [keyed(base), keyed(revision)];
  const [written, rewritten] = [new Map(before), new Map(after)];
  ungroup(before, rewritten, recorder.sides[0].shapes);
  ungroup(after, written, recorder.sides[1].shapes);
  const haveSwapped = (was: Sent, is: Sent): boolean =>
    placeholdersIn(revision.path).includes(was.name) && placeholdersIn(base.path).includes(is.name);

  for (const [key, was] of before) {
    const is = after.get(key);
    const place = { part: was.in, name: was.name, group: was.group ?? is?.group };
    if (was.in === "path" && is && is.name !== was.name && haveSwapped(was, is))
      recorder.note(place, { rule: "not-judged", kind: "swapped", value: is.name });
    if (is) compareValue(place, [was, is], recorder);
    // A path's placeholder may have moved into the server's URL.
    else if (was.in !== "path") recorder.note(place, { rule: "parameter-removed", kind: "removed" }, was);
  }
  for (const [key, { in: part, name, group, required }] of after) {
    if (!before.has(key) && part !== "path")
      recorder.note({ part, name, group }, addition("parameter", required, recorder.context));
  }
}

/** Compares the headers of a response, or of one part of a multipart body. */
export function compareHeaders(
  owner: Place,
  [base = {}, revision = {}]: (Record<string, Header> | undefined)[],
  recorder: Recorder,
): void {
  const added = new Map(Object.entries(revision));
  for (const [header, was] of Object.entries(base)) {
    const is = added.get(header);
    added.delete(header);
    if (is) compareValue({ ...owner, header }, [was, is], recorder);
    else recorder.note({ ...owner, header }, { rule: "header-removed", kind: "removed" }, was);
  }
  for (const [header, { required }] of added)
    recorder.note({ ...owner, header }, addition("header", required, recorder.context));
}

/** Compares a parameter or a header that both documents have. */
function compareValue(place: Place, [was, is]: [Header, Header], recorder: Recorder): void {
  if (was.required !== is.required) recorder.note(place, requiredChange(is.required), was);
  compareSerialisation(place, [was, is], recorder);
  recorder.unknown(place, was, is);
  const inPath = place.part === "path";
  if (inPath && isRetypedId(recorder.sides[0].shapes.of(was.schema), recorder.sides[1].shapes.of(is.schema)))
    return;
  recorder.schemas(
    place,
    [was.schema, is.schema],
    was.mediaType?.includes("json") ? "json" : inPath ? "path" : "text",
  );
}

/** In a path, 42 and "42" are the same characters, so an id may change between the two types. */
function isRetypedId(was: Shape, is: Shape): boolean {
  const takesText = (shape: Shape): boolean => shape.variants().some(({ type }) => type === "string");
  return takesText(was) !== takesText(is) && isPlainId(was) && isPlainId(is);
}

/** A string or an integer, with no rule that an ordinary numeric id could fail. */
function isPlainId(shape: Shape): boolean {
  const variants = shape.variants();
  return (
    variants.length > 0 &&
    variants.every(
      ({ type, closed, format, min, max, multipleOf, restrictions, unjudged }) =>
        (type === "string" || type === "integer") &&
        !(closed || multipleOf || isStrict(format) || unjudged.size > 0) &&
        (min?.value ?? 0) <= 1 &&
        (!max || max.value >= (type === "string" ? 20 : 2 ** 31 - 1)) &&
        [...restrictions.values()].every(({ value }) => isDigitsPattern(value)),
    )
  );
}

/**
 * An exploded object or a `querystring` is written as its fields, and a `deepObject` as `name[field]`. Where the other
 * document has such a field as a parameter or in another group, the object is replaced by its fields.
 */
function ungroup(parameters: Map<string, Sent>, others: Map<string, Sent>, shapes: Shapes): void {
  for (const [key, group] of [...parameters]) {
    const isDeep = group.style === "deepObject";
    const isForm = group.wholeQuery && group.mediaType?.includes("x-www-form-urlencoded");
    const isSpread = isForm || (group.in === "query" && !group.mediaType && (isDeep || group.explode));
    if (!isSpread || others.has(key) || group.unknown) continue;
    const [object, ...rest] = shapes.of(group.schema).variants();
    if (object?.type !== "object" || rest.length > 0 || object.fields.size === 0) continue;
    // Rules on the object as a whole would be lost.
    const rules =
      object.restrictions.size - Number(isSealed(object)) + object.contents.size + object.unjudged.size;
    if (rules > 0 || object.min || object.max || object.closed) continue;
    const members = [...object.fields]
      .filter(([, field]) => travels(field, "request"))
      .map(
        ([field, { required }]): Sent => ({
          ...group,
          name: isDeep ? `${group.name}[${field}]` : field,
          style: "form",
          explode: true,
          mediaType: undefined,
          required: group.required && required,
          schema: shapes.parts.fieldOf(group.schema, field) ?? {},
          group: group.name,
        }),
      );
    const keyOf = ({ name }: Sent): string => `query ${name}`;
    const isRegrouped =
      members.some((member) => others.has(keyOf(member))) ||
      [...others.values()].some((other) => other.in === "query" && !parameters.has(keyOf(other)));
    const goTogether = !group.required && members.length > 1 && object.required.length > 0;
    if (!isRegrouped || members.some((member) => member.name !== group.name && parameters.has(keyOf(member))))
      continue;
    parameters.delete(key);
    for (const member of members) {
      // A field that must come with the others is neither required nor optional.
      const unknown =
        goTogether && object.required.includes(member.name.replace(/.*\[|\]$/g, ""))
          ? { requiredWithGroup: true }
          : undefined;
      parameters.set(keyOf(member), { ...member, unknown });
    }
  }
}
