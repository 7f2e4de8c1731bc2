import type { Schema } from "@codesec/model";
import type { Writer } from "./schema-types.ts";
import { listOf, NEVER, operand, type TypeText } from "./type-text.ts";

/** A list, or a tuple where the schema describes its first items one by one. */
export function listType({ dialect, typeFor }: Writer, schema: Schema, margin: string): TypeText {
  const { prefixItems = [], minItems = 0, maxItems = Number.POSITIVE_INFINITY } = schema;
  const others = schema.items ?? schema.unevaluatedItems ?? true;
  const rest = others === false ? NEVER : typeFor(others === true ? {} : others, margin);
  if (!prefixItems.length) return dialect.list(rest);

  const members = prefixItems.slice(0, maxItems).map((item, index) => {
    const type = typeFor(item, margin);
    return index < minItems ? type.text : `${operand(type)}?`;
  });
  if (maxItems > prefixItems.length && rest !== NEVER) members.push(`...${listOf(rest).text}`);
  return dialect.tuple(`[${members.join(", ")}]`);
}
