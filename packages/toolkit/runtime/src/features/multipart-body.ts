import { isAbsent, isObject, refuse } from "../checks.ts";
import type { Encoding, Encodings, Payload } from "../definition.ts";
import type { Call } from "../http/call.ts";
import { encode } from "../operations/encode.ts";
import { attachBody } from "../operations/request.ts";
import type { Feature, Steps } from "../operations/steps.ts";
import { isBinary } from "./binary.ts";
import { bodySteps } from "./body-steps.ts";
import { serialize } from "./serialize.ts";

interface Part {
  name: string;
  content: BlobPart;
  filename?: string;
  mediaType?: string;
}

/** As browsers do it: these three could end the name, or start another header. */
function quoted(text: string): string {
  return `"${text.replace(/["\r\n]/g, (character) => encodeURIComponent(character))}"`;
}

function partOf(value: unknown, field: { name: string; isFile: boolean; mediaType?: string }): Part {
  const { name, isFile } = field;
  // A list or a range of types says what is allowed, and not what this part is.
  const stated = field.mediaType && !/[,*\r\n]/.test(field.mediaType) ? field.mediaType : undefined;
  if (isBinary(value) || (isFile && typeof value === "string")) {
    const { name: filename = name, type } = value as Partial<File>;
    return {
      name,
      content: value as BlobPart,
      filename,
      mediaType: type || stated || "application/octet-stream",
    };
  }
  const json = encode(value, "any", { label: name });
  if (typeof json !== "object" && !stated?.includes("json"))
    return { name, content: `${json}`, mediaType: stated };
  if (!/json|(\*|application)\/\*/.test(field.mediaType ?? "json"))
    refuse(`${name} goes as ${field.mediaType}, so give it as text or bytes.`);
  return { name, content: JSON.stringify(json), mediaType: stated ?? "application/json" };
}

function partsOf({ route }: Call, body: unknown): Part[] {
  if (!isObject(body)) refuse("A multipart body must be a plain object.");
  const { whole, fields = {} } = route.payload as Payload;
  const encodings = (isObject(whole) ? whole : (route.body ?? {})) as Encodings;
  return Object.entries(body).flatMap(([name, value]) => {
    const isFile = [encodings[name] as Encoding].flat()[0] === "file";
    const { mediaType, json, style, explode } = fields[name] ?? {};
    if (style && !isFile) {
      // A part for each pair that a query would have.
      const pairs = new URLSearchParams(serialize(value, { name, style, explode }));
      return [...pairs].map(([key, content]) => ({ name: key, content }));
    }
    const field = { name, isFile, mediaType: mediaType ?? (json ? "application/json" : undefined) };
    // A list is a part for each item, unless the document says that it goes whole.
    const items = json ? [value] : [value].flat();
    return items.filter((item) => !isAbsent(item)).map((item) => partOf(item, field));
  });
}

/** `FormData` can't give a part a media type without making it a file, so the parts are joined here. */
function writeMultipart(call: Call, body: unknown): void {
  const boundary = crypto.getRandomValues(new Uint32Array(5)).join("-");
  const pieces = partsOf(call, body).flatMap(({ name, content, filename, mediaType }) => [
    `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`,
    filename === undefined ? "" : `; filename=${quoted(filename)}`,
    mediaType ? `\r\nContent-Type: ${mediaType}` : "",
    "\r\n\r\n",
    content,
    "\r\n",
  ]);
  const [mediaType] = (call.route.payload as Payload).mediaType.split(";");
  attachBody(call, new Blob([...pieces, `--${boundary}--\r\n`]), `${mediaType}`);
  // After a caller's own Content-Type too, which can't know the boundary.
  call.headers["content-type"] += `; boundary=${boundary}`;
}

/** A body in `multipart/form-data`, with files. */
export const multipartBody: Feature = (inner: Steps) => bodySteps(inner, ["multipart"], writeMultipart);
