// Everything that a document says reaches generated code through this file, so that it stays text.
import { RESERVED_WORDS } from "@codesec/model";

const NAME = /^[A-Za-z_$][\w$]*$/;
const WIDTH = 100;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Controls, line breaks that JSON leaves bare, and marks that make an editor show code in another order than it runs. */
const UNSEEN = /(?!\t)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

type Paragraph = string | undefined | false;

export function isIdentifier(name: string): boolean {
  return NAME.test(name) && !RESERVED_WORDS.includes(name);
}

export function propertyKey(name: string): string {
  return NAME.test(name) ? name : quote(name);
}

export function propertyAccess(name: string): string {
  return NAME.test(name) ? `.${name}` : `[${quote(name)}]`;
}

/** A string literal that can also stand in a doc comment's example. */
function quote(text: string): string {
  return JSON.stringify(text)
    .replaceAll("*/", "*\\/")
    .replace(/(?<=[\s*])@/g, escaped)
    .replace(UNSEEN, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** A JSON value as source, on one line where it fits. Keys that hold `undefined` are left out. */
export function literal(value: unknown, width: number = WIDTH): string {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? "" : labelOf(key)) + literal(item, width - 2));
  const line = isList ? `[${parts.join(", ")}]` : parts.length ? `{ ${parts.join(", ")} }` : "{}";
  if (!parts.length || (line.length <= width - 20 && !line.includes("\n"))) return line;
  return `${isList ? "[" : "{"}\n  ${parts.join(",\n").replaceAll("\n", "\n  ")},\n${isList ? "]" : "}"}`;
}

function labelOf(key: string): string {
  // Written plainly, this key would set the object's prototype.
  return key === "__proto__" ? '["__proto__"]: ' : `${propertyKey(key)}: `;
}

/** Keeps a document's words from being read as a doc comment's tags. */
export function prose(text: string | undefined): string {
  return (text ?? "").trim().replace(/(?<=^|[\s*\u0085\u200b])@/g, "\\@");
}

/** A doc comment that ends in a line break, or nothing when there is nothing to say. */
export function docComment(paragraphs: Paragraph[], margin = ""): string {
  const text = paragraphs.filter(Boolean).join("\n\n").replaceAll("*/", "*\\/");
  if (!text) return "";
  const lines = text.split(LINE_BREAK).map((line) => line.replace(UNSEEN, escaped));
  if (lines.length === 1) return `${margin}/** ${lines[0]} */\n`;
  return `${margin}/**\n${lines.map((line) => `${margin} * ${line}`.trimEnd()).join("\n")}\n${margin} */\n`;
}

/** The lines of one member of an interface. */
export function member(signature: string, paragraphs: Paragraph[] = [], margin = "  "): string {
  return `${docComment(paragraphs, margin)}${margin}${signature};`;
}
