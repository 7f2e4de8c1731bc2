import {
  type Content,
  essenceOf,
  type FieldEncoding,
  type Header,
  isJsonType,
  type Schema,
} from "@codesec/model";
import type { Place } from "../findings/difference.ts";
import { type Change, senderFirst } from "../findings/rules.ts";
import type { Variant } from "../shapes/shape.ts";
import { contentFor, isSuccess, parametersOf } from "./media-types.ts";
import { compareHeaders } from "./parameters.ts";

import type { Recorder, Side } from "./recorder.ts";
import { compareSerialisation } from "./serialisation.ts";

type Contents = Record<string, Content>;
type Entry = [mediaType: string, content: Content];

/** Compares the bodies of a request or a response, in each media type. */
export function compareContent(body: Place, [was, is]: [Contents, Contents], recorder: Recorder): void {
  // A document promises neither which errors there are nor their media types.
  const isError = body.status !== undefined && !isSuccess(body.status);
  const placeOf = (mediaType: string): Place => ({ ...body, mediaType: essenceOf(mediaType) });
  const compared = new Set<string>();
  for (const entry of Object.entries(was)) {
    const [mediaType, { schema }] = entry;
    const other = contentFor(is, mediaType) ?? entryWithin(mediaType, is);
    if (other) {
      compared.add(other[0]);
      const change = rangeChange([essenceOf(mediaType), essenceOf(other[0])], recorder);
      if (change && !isError) recorder.note(placeOf(mediaType), change);
      compareMedia(body, [entry, other], recorder);
      continue;
    }
    // If the base only assumes that there is a body, the provider may describe none.
    const isGuess =
      Object.keys(is).length === 0 && recorder.sides[0].shapes.of(schema).assumed.includes("type");
    if (isGuess && recorder.context.provider) continue;
    recorder.note(placeOf(mediaType), {
      rule: isError ? "not-judged" : "media-type-removed",
      kind: "removed",
    });
  }
  for (const entry of Object.entries(is)) {
    const [mediaType] = entry;
    const before = contentFor(was, mediaType);
    const hasSameEssence = before && essenceOf(before[0]) === essenceOf(mediaType);
    if (before && !hasSameEssence && !compared.has(mediaType)) compareMedia(body, [before, entry], recorder);
    else if (before ? !compared.has(mediaType) : !mediaType.includes("*") || !compared.has(mediaType)) {
      const place = hasSameEssence
        ? { ...body, mediaType: `${essenceOf(mediaType)}; ${parametersOf(mediaType)}` }
        : placeOf(mediaType);
      // The receiver of a webhook can't ask for the type that it knows, and may now have to answer with a body.
      const isImposed =
        body.part === "request"
          ? recorder.context.direction === "response"
          : recorder.context.direction === "request" && !isError && Object.keys(was).length === 0;
      recorder.note(place, { rule: isImposed ? "not-judged" : "media-type-added", kind: "added" });
    }
  }
}

/** The entry that a range such as `image/*` was narrowed to. */
function entryWithin(range: string, contents: Contents): Entry | undefined {
  const within = Object.entries(contents).filter(([type]) => contentFor({ [range]: {} }, type));
  return within.find(([type]) => essenceOf(type) === "application/json") ?? within[0];
}

/** The change, if the sender has a range such as `image/*` and the receiver takes only part of it. */
function rangeChange([was, is]: [string, string], { context }: Recorder): Change | undefined {
  const [sent, taken] = senderFirst(context, was, is);
  // Generators write */* for JSON, and later the real type.
  if (contentFor({ [taken]: {} }, sent) || (sent === "*/*" && isJsonType(taken))) return undefined;
  const isCertain = context.direction === "request" && sent !== "*/*";
  return { rule: isCertain ? "media-type-removed" : "not-judged", kind: "became", to: is };
}

/** A form's values are text, unless it sends some as JSON, as a multipart one does with objects. */
function isAllText(essence: string, { schema, encoding = {} }: Content, { shapes }: Side): boolean {
  if (Object.values(encoding).some(({ contentType }) => contentType?.includes("json"))) return false;
  if (essence !== "multipart/form-data") return essence === "application/x-www-form-urlencoded";
  const inside = ({ fields, contents }: Variant): Variant[] =>
    [...[...fields.values()].map(({ shape }) => shape), ...contents.values()].flatMap((shape) =>
      shape.variants(),
    );
  const parts = shapes.of(schema).variants().flatMap(inside);
  return parts
    .flatMap((part) => (part.type === "array" ? inside(part) : part))
    .every(({ type }) => type !== "object" && type !== "array");
}

function compareMedia(
  body: Place,
  [[mediaType, was], [otherType, is]]: [Entry, Entry],
  recorder: Recorder,
): void {
  const essence = essenceOf(mediaType);
  recorder.schemas(
    body,
    [was.schema, is.schema],
    isAllText(essence, was, recorder.sides[0]) ? "text" : "json",
  );
  const sequenceOf = ({ itemSchema }: Content): Schema => ({ type: "array", items: itemSchema ?? {} });
  if (was.itemSchema || is.itemSchema) recorder.schemas(body, [sequenceOf(was), sequenceOf(is)]);
  const place = { ...body, mediaType: essence };
  if (essence === essenceOf(otherType) && mediaType !== otherType) {
    recorder.unjudged(
      place,
      { parameters: parametersOf(mediaType) || undefined },
      { parameters: parametersOf(otherType) || undefined },
    );
  }
  recorder.unknown(place, was, is);
  if (was.encoding || is.encoding) compareEncodings(body, [was, is], recorder);
}

function compareEncodings(body: Place, [was, is]: [Content, Content], recorder: Recorder): void {
  const [before, after] = [
    new Map(Object.entries(was.encoding ?? {})),
    new Map(Object.entries(is.encoding ?? {})),
  ];
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [ours, theirs] = [
      recorder.sides[0].shapes.parts.fieldOf(was.schema ?? {}, name),
      recorder.sides[1].shapes.parts.fieldOf(is.schema ?? {}, name),
    ];
    // A field that came or went is reported as that.
    if (!ours !== !theirs) continue;
    const [from = {}, to = {}] = [before.get(name), after.get(name)];
    const place = { ...body, formField: name };
    compareSerialisation(place, [asHeader(from, ours), asHeader(to, theirs)], recorder);
    compareHeaders(place, [from.headers, to.headers], recorder);
    recorder.unknown(place, from, to);
    const [sent, taken] = [typesOf(from, ours, recorder.sides[0]), typesOf(to, theirs, recorder.sides[1])];
    if (sent.join() === taken.join()) continue;
    const accepted = Object.fromEntries(taken.map((type) => [type, {}]));
    const isWider =
      recorder.context.direction === "request" && sent.every((type) => contentFor(accepted, type));
    const rule = isWider ? "media-type-added" : "style-changed";
    if (from.contentType || to.contentType)
      recorder.note(place, { rule, kind: "changed", aspect: "contentType", from: sent, to: taken });
  }
}

function asHeader(
  { style = "form", explode = style === "form", allowReserved }: FieldEncoding,
  schema: Schema = {},
): Header {
  return { style, explode, allowReserved, schema, required: false };
}

/** The content types of a field, with OpenAPI's default where it states none. */
function typesOf({ contentType }: FieldEncoding, schema: Schema | undefined, { shapes }: Side): string[] {
  if (contentType) return contentType.split(",").map(essenceOf).sort();
  const [variant] = shapes.of(schema).variants();
  const [item = variant] = variant?.contents.get("[]")?.variants() ?? [];
  if (item?.type === "object") return ["application/json"];
  return [item?.format === "binary" || item?.type === "any" ? "application/octet-stream" : "text/plain"];
}
