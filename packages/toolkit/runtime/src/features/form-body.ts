import { isObject, refuse } from "../checks.ts";
import type { Payload } from "../definition.ts";
import type { Call } from "../http/call.ts";
import { attachBody } from "../operations/request.ts";
import type { Feature, Steps } from "../operations/steps.ts";
import { bodySteps } from "./body-steps.ts";
import { serialize } from "./serialize.ts";

function writeForm(call: Call, body: unknown): void {
  const { mediaType, fields = {} } = call.route.payload as Payload;
  if (!isObject(body)) refuse("A form's body must be a plain object.");
  const pairs = Object.entries(body).flatMap(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const isStyled = field?.style !== undefined || field?.explode !== undefined;
    if (isStyled) return serialize(value, { style: "form", ...field, name });
    // With no style, OpenAPI gives an object the media type application/json, alone or as an item of a list.
    const isJson = field?.json || field?.mediaType?.includes("json");
    const items = isJson ? [value] : [value].flat();
    if (!isJson && field?.mediaType && !field.mediaType.includes("*") && items.some(isObject))
      refuse(`${name} goes as ${field.mediaType}, so give it as text.`);
    return items.map((item) =>
      serialize(item, { ...field, name, style: "form", json: isJson || isObject(item) }),
    );
  });
  attachBody(call, pairs.filter(Boolean).join("&"), mediaType);
}

/** A body in `application/x-www-form-urlencoded`. */
export const formBody: Feature = (inner: Steps) => bodySteps(inner, ["form"], writeForm);
