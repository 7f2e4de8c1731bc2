import { type Header, type Parameter, placeholdersIn, type Route, type Schema } from "@codesec/model";
import { isStrict } from "../../view/formats.ts";
import { isSealed, type Shape, travels } from "../../view/shape.ts";
import type { Shapes } from "../../view/shapes.ts";
import { isDigitsPattern } from "../schemas/text.ts";
import type { Ledger } from "./ledger.ts";
import { compareSerialisation } from "./serialisation.ts";

/** A parameter, or a field of one that is written as if it were one. */
interface Sent extends Parameter {
  group?: Parameter;
}

const nameOf = (parameter: Parameter): string => `${parameter.in} parameter ${parameter.name}`;

/** By what identifies each on the wire. */
function keyed({ path, parameters }: Route): Map<string, Sent> {
  // Counted from the end, since the start of a path may move into the server's URL.
  const placeholders = placeholdersIn(path).reverse();
  const keyOf = ({ name, in: place }: Parameter): string =>
    `${place} ${place === "path" ? placeholders.indexOf(name) : place === "header" ? name.toLowerCase() : name}`;
  return new Map(parameters.map((parameter) => [keyOf(parameter), parameter]));
}

export function compareParameters(base: Route, revision: Route, ledger: Ledger): void {
  const [before, after] = [keyed(base), keyed(revision)];
  const [written, rewritten] = [new Map(before), new Map(after)];
  ungroup(before, rewritten, ledger.sides[0].shapes);
  ungroup(after, written, ledger.sides[1].shapes);
  // A regrouping is also the removal of one parameter and the addition of another.
  const ledgerFor = (was: Sent | undefined, is: Sent | undefined): Ledger => {
    if (!was?.group && !is?.group) return ledger;
    const [gone, fresh] = [was?.group ?? was, is?.group ?? is];
    const added = fresh && `${nameOf(fresh)} was added${fresh.required ? " as required" : ""}`;
    return ledger.alsoKnownAs(
      [gone && `${nameOf(gone)} was removed`, added].filter((alias) => alias !== undefined),
    );
  };

  const haveSwapped = (was: Sent, is: Sent): boolean =>
    placeholdersIn(revision.path).includes(was.name) && placeholdersIn(base.path).includes(is.name);

  for (const [key, was] of before) {
    const is = after.get(key);
    if (was.in === "path" && is && is.name !== was.name && haveSwapped(was, is))
      ledger.note(nameOf(was), { rule: "not-judged", says: `changed places with ${is.name}` });
    if (is) compareValue(nameOf(was), [was, is], ledgerFor(was, is));
    // A path's placeholder may have moved into the server's URL.
    else if (was.in !== "path")
      ledgerFor(was, is).note(nameOf(was), { rule: "parameter-removed", says: "was removed" }, was);
  }
  for (const [key, is] of after) {
    if (before.has(key) || is.in === "path") continue;
    const isNeeded = is.required && ledger.context.direction === "request";
    ledgerFor(undefined, is).note(
      nameOf(is),
      isNeeded
        ? { rule: "required-parameter-added", says: "was added as required" }
        : { rule: "parameter-added", says: "was added" },
    );
  }
}

/** Compares a parameter or a header that both documents have. */
export function compareValue(
  location: string,
  [was, is]: [Header & { in?: string }, Header],
  ledger: Ledger,
): void {
  if (is.required && !was.required)
    ledger.note(location, { rule: "became-required", says: "is now required" }, was);
  if (was.required && !is.required)
    ledger.note(location, { rule: "became-optional", says: "is no longer required" }, was);
  compareSerialisation(location, [was, is], ledger);
  ledger.unknown(location, was, is);
  const inPath = was.in === "path";
  if (
    inPath &&
    isPlainId(ledger.sides[0].shapes.of(was.schema)) &&
    isPlainId(ledger.sides[1].shapes.of(is.schema))
  ) {
    const typesOf = (side: 0 | 1, schema: Schema): string =>
      ledger.sides[side].shapes
        .of(schema)
        .variants()
        .map(({ type }) => type)
        .sort()
        .join();
    // In a path, 42 and "42" are the same characters.
    const [from, to] = [typesOf(0, was.schema), typesOf(1, is.schema)];
    if (from !== to && !(from.includes("string") && to.includes("string"))) return;
  }
  ledger.schemas(
    location,
    [was.schema, is.schema],
    was.mediaType?.includes("json") ? "json" : inPath ? "path" : "text",
  );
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
 * An exploded object in a query is written as its fields, and a `deepObject` as `name[field]`. Where the other
 * document has such a field as a parameter or in another group, the object is replaced by its fields.
 */
function ungroup(parameters: Map<string, Sent>, others: Map<string, Sent>, shapes: Shapes): void {
  for (const [key, group] of [...parameters]) {
    const isDeep = group.style === "deepObject";
    const isSpread = group.in === "query" && !group.mediaType && (isDeep || group.explode);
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
          required: group.required && required,
          schema: shapes.parts.fieldOf(group.schema, field) ?? {},
          group,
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
