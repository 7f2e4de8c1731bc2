import { type QuerySerializerOptions, serializePrimitiveParam } from "openapi-fetch";

/**
 * Writes a query as openapi-fetch's `createQuerySerializer` does. That one would bring the styles of paths into a
 * bundle as well, so only its writer of one pair is used.
 */
export function querySerializerFor(options: QuerySerializerOptions = {}): (query: object) => string {
  function pairsOf([name, value]: [string, unknown]): string | string[] {
    if (!value || typeof value !== "object") return serializePrimitiveParam(name, value as string, options);
    const isList = Array.isArray(value);
    const { style = isList ? "form" : "deepObject", explode = true } =
      options[isList ? "array" : "object"] ?? {};
    if (explode || style === "deepObject") {
      return Object.entries(value).map(([key, item]) => {
        const fieldName = style === "deepObject" ? `${name}[${key}]` : key;
        return serializePrimitiveParam(isList ? name : fieldName, item, options);
      });
    }
    const items: string[] = isList ? value : Object.entries(value).flat();
    const separators: Record<string, string> = { spaceDelimited: "%20", pipeDelimited: "|" };
    const text = items
      .map(options.allowReserved ? String : encodeURIComponent)
      .join(separators[style] ?? ",");
    return items.length ? `${name}=${text}` : "";
  }
  return (query) => Object.entries(query).flatMap(pairsOf).filter(Boolean).join("&");
}
