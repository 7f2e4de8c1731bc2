import type { ErrorObject } from "ajv";

/** Says what ajv found, starting with the field's name as a programmer writes it: `filter.names[0]`. */
export function schemaProblem(errors: ErrorObject[] | null | undefined, whole: string): string {
  const [error] = errors ?? [];
  if (!error) return `${whole} is not valid`;
  const { missingProperty, additionalProperty, allowedValues } = error.params;
  const child: string | undefined = missingProperty ?? additionalProperty;
  const pointer = child === undefined ? error.instancePath : `${error.instancePath}/${child}`;
  const field =
    pointer
      .replace(/\/(\d+)/g, "[$1]")
      .replaceAll("/", ".")
      .replace(/^\./, "") || whole;

  if (missingProperty) return `${field} is required`;
  if (allowedValues) return `${field} must be one of ${allowedValues.join(", ")}`;
  if (additionalProperty) {
    return `${field} is not known. Use ${Object.keys(error.parentSchema?.properties).join(", ")}`;
  }
  return `${field} ${error.message}`;
}
