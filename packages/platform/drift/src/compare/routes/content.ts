import {
  type Content,
  essenceOf,
  type FieldEncoding,
  type Header,
  isJsonType,
  type Schema,
} from "@codesec/model";
import { contentFor, parametersOf } from "../../view/replies.ts";
import type { Variant } from "../../view/shape.ts";
import { type Change, senderFirst } from "../rules.ts";
import { compareHeaders } from "./headers.ts";
import type { Ledger } from "./ledger.ts";
import { compareSerialisation } from "./serialisation.ts";

type Contents = Record<string, Content>;
type Entry = [mediaType: string, content: Content];

/** Compares the bodies of `part`, such as `request` or `reply 404`, in each media type. */
export function compareContent(part: string, [was, is]: [Contents, Contents], ledger: Ledger): void {
  // Which errors are listed is no promise, and neither is how they are written.
  const isError = /^reply [^2]/.test(part);
  const placeOf = (mediaType: string): string => `${part} media type ${essenceOf(mediaType)}`;
  const compared = new Set<string>();
  for (const entry of Object.entries(was)) {
    const [mediaType, { schema }] = entry;
    const other = contentFor(is, mediaType) ?? entryWithin(mediaType, is);
    if (other) {
      compared.add(other[0]);
      const change = rangeChange([essenceOf(mediaType), essenceOf(other[0])], ledger);
      if (change && !isError) ledger.note(placeOf(mediaType), change);
      compareMedia(part, [entry, other], ledger);
      continue;
    }
    // Where a body's very type is a guess, a document may describe no body at all.
    const isGuess =
      Object.keys(is).length === 0 && ledger.sides[0].shapes.of(schema).assumed.includes("type");
    if (isGuess && ledger.context.provider) continue;
    ledger.note(placeOf(mediaType), {
      rule: isError ? "not-judged" : "media-type-removed",
      says: "was removed",
    });
  }
  for (const entry of Object.entries(is)) {
    const [mediaType] = entry;
    const before = contentFor(was, mediaType);
    const isVariety = before && essenceOf(before[0]) === essenceOf(mediaType);
    if (before && !isVariety && !compared.has(mediaType)) compareMedia(part, [before, entry], ledger);
    else if (before ? !compared.has(mediaType) : !mediaType.includes("*") || !compared.has(mediaType)) {
      const place = isVariety ? `${placeOf(mediaType)}; ${parametersOf(mediaType)}` : placeOf(mediaType);
      // The receiver of a webhook can't ask for the type that it knows, and may now have to answer with a body.
      const isImposed =
        part === "request"
          ? ledger.context.direction === "reply"
          : ledger.context.direction === "request" && !isError && Object.keys(was).length === 0;
      ledger.note(place, { rule: isImposed ? "not-judged" : "media-type-added", says: "was added" });
    }
  }
}

/** The entry that a range such as `image/*` was narrowed to. */
function entryWithin(range: string, contents: Contents): Entry | undefined {
  const within = Object.entries(contents).filter(([type]) => contentFor({ [range]: {} }, type));
  return within.find(([type]) => essenceOf(type) === "application/json") ?? within[0];
}

/** Where the sender has a range and the receiver only a part of it. */
function rangeChange([was, is]: [string, string], { context }: Ledger): Change | undefined {
  const [sent, taken] = senderFirst(context, was, is);
  // Generators write */* for JSON, and later the real type.
  if (contentFor({ [taken]: {} }, sent) || (sent === "*/*" && isJsonType(taken))) return undefined;
  const isCertain = context.direction === "request" && sent !== "*/*";
  return { rule: isCertain ? "media-type-removed" : "not-judged", says: `became ${is}` };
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
  part: string,
  [[mediaType, was], [otherType, is]]: [Entry, Entry],
  ledger: Ledger,
): void {
  const essence = essenceOf(mediaType);
  ledger.schemas(part, [was.schema, is.schema], isAllText(essence, was, ledger.sides[0]) ? "text" : "json");
  const place = `${part} media type ${essence}`;
  if (essence === essenceOf(otherType) && mediaType !== otherType) {
    ledger.unjudged(
      place,
      { parameters: parametersOf(mediaType) || undefined },
      { parameters: parametersOf(otherType) || undefined },
    );
  }
  ledger.unknown(place, was, is);
  if (was.encoding || is.encoding) compareEncodings(part, [was, is], ledger);
}

function compareEncodings(part: string, [was, is]: [Content, Content], ledger: Ledger): void {
  const [before, after] = [
    new Map(Object.entries(was.encoding ?? {})),
    new Map(Object.entries(is.encoding ?? {})),
  ];
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [ours, theirs] = [
      ledger.sides[0].shapes.parts.fieldOf(was.schema ?? {}, name),
      ledger.sides[1].shapes.parts.fieldOf(is.schema ?? {}, name),
    ];
    // A field that came or went is reported as that.
    if (!ours !== !theirs) continue;
    const [from = {}, to = {}] = [before.get(name), after.get(name)];
    const place = `${part} field ${name}`;
    compareSerialisation(place, [asHeader(from, ours), asHeader(to, theirs)], ledger);
    compareHeaders(place, [from.headers, to.headers], ledger);
    ledger.unknown(place, from, to);
    const [sent, taken] = [typesOf(from, ours, ledger.sides[0]), typesOf(to, theirs, ledger.sides[1])];
    if (sent.join() === taken.join()) continue;
    const accepted = Object.fromEntries(taken.map((type) => [type, {}]));
    const isWider =
      ledger.context.direction === "request" && sent.every((type) => contentFor(accepted, type));
    const says = `changed content type from ${sent.join(", ")} to ${taken.join(", ")}`;
    if (from.contentType || to.contentType)
      ledger.note(place, { rule: isWider ? "media-type-added" : "style-changed", says });
  }
}

type Side = Ledger["sides"][number];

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
