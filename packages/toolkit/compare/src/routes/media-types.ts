import { type Content, essenceOf, type Route } from "@codesec/model";

export const isSuccess = (status: string): boolean => status.startsWith("2");

/** The status whose response describes this one. `default` covers a success only where no success is listed. */
export function statusFor({ replies }: Route, status: string): string | undefined {
  const mayDefault = !isSuccess(status) || !Object.keys(replies).some(isSuccess);
  return [status, `${status[0]}XX`, ...(mayDefault ? ["default"] : [])].find((key) =>
    Object.hasOwn(replies, key),
  );
}

/** A media type's parameters, such as `version=2`, in one spelling. A UTF-8 charset is the default, and is left out. */
export function parametersOf(mediaType: string): string {
  const parameters = mediaType.toLowerCase().replace(/[\s"]/g, "").split(";").slice(1);
  return parameters
    .filter((one) => one !== "" && !/^charset=utf-?8$/.test(one))
    .sort()
    .join("; ");
}

/** The entry that describes a media type, the most exact first. */
export function contentFor(
  content: Record<string, Content>,
  mediaType: string,
): [string, Content] | undefined {
  const essence = essenceOf(mediaType);
  for (const wanted of [essence, essence.replace(/\/.*/, "/*"), "*/*"]) {
    const entries = Object.entries(content).filter(([type]) => essenceOf(type) === wanted);
    const found = entries.find(([type]) => parametersOf(type) === parametersOf(mediaType)) ?? entries.at(-1);
    if (found) return found;
  }
  return undefined;
}
