import { type Document, follow, type Schema } from "./document.ts";

const refOf = (target: string): string => (target.includes("/") ? target : `#/components/schemas/${target}`);

/** The tag that a value of a merged schema has, or the subtype to sample in place of a parent that has none. */
export function discriminated(document: Document, schema: Schema): { tag?: object; subtype?: Schema } {
  const { discriminator: { propertyName, mapping = {} } = {}, named, properties = {} } = schema;
  if (!propertyName || !named) return {};
  const entries = Object.entries(mapping).map(([value, target]) => [value, refOf(target)] as const);
  const mapped = entries.find(([, target]) => target === named)?.[0];
  const { discriminator, oneOf, anyOf } = follow<Schema>(document, { $ref: named });
  const isParent = discriminator && !oneOf && !anyOf;
  if (mapped === undefined && isParent && entries[0]) return { subtype: { $ref: entries[0][1] } };

  const value = mapped ?? decodeURIComponent(named.slice(named.lastIndexOf("/") + 1));
  const field = properties[propertyName];
  const parts = [field ?? {}, ...(field?.allOf ?? [])].map((part) => follow(document, part));
  const fits = parts.every(
    (part) =>
      (part.type ?? "string") === "string" &&
      part.const === undefined &&
      (part.enum?.includes(value) ?? true),
  );
  return field && fits ? { tag: { [propertyName]: value } } : {};
}
