// Everything that a document says reaches generated code through this file, so that it stays text.

const NAME = /^[A-Za-z_$][\w$]*$/;
const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof var void while with yield`.split(/\s+/),
);
const WIDTH = 100;

export function isIdentifier(name: string): boolean {
  return NAME.test(name) && !RESERVED.has(name);
}

export function typeName(name: string): string {
  return name
    .replace(/(?:^|[^A-Za-z0-9]+)(.?)/g, (_, first: string) => first.toUpperCase())
    .replace(/\W|^(?=\d)/g, "_");
}

export function propertyKey(name: string): string {
  return NAME.test(name) ? name : JSON.stringify(name);
}

export function propertyAccess(name: string): string {
  return NAME.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** A JSON value as source, on one line where it fits. Keys that hold `undefined` are left out. */
export function literal(value: unknown, width: number = WIDTH): string {
  if (typeof value !== "object" || value === null) {
    // Escaped so that the literal can also stand in a doc comment's example.
    return JSON.stringify(value)
      .replaceAll("*/", "*\\/")
      .replace(/(?<= )@/g, "\\u0040");
  }
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => {
      const label = isList ? "" : `${propertyKey(key)}: `;
      return label + literal(item, width - 2);
    });
  const line = isList ? `[${parts.join(", ")}]` : parts.length ? `{ ${parts.join(", ")} }` : "{}";
  if (line.length <= width - 20 && !line.includes("\n")) return line;
  return `${isList ? "[" : "{"}\n${indent(parts.join(",\n"))},\n${isList ? "]" : "}"}`;
}

/** Keeps a document's words from being read as a doc comment's tags. */
export function prose(text: string): string {
  return text.trim().replace(/(?<=^|[\s*])@/g, "\\@");
}

/** A doc comment that ends in a line break, or nothing when there is nothing to say. */
export function docComment(...paragraphs: (string | undefined | false)[]): string {
  const text = paragraphs.filter(Boolean).join("\n\n").replaceAll("*/", "*\\/");
  if (!text) return "";
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/);
  if (lines.length === 1) return `/** ${text} */\n`;
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}
