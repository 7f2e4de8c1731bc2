import { isRecord } from "../calls/values.ts";
import { unpacked } from "./unpack.ts";

const MARK = "[redacted]";
/** A shorter secret may well be part of a word, so it is hidden only where it is one. */
const SHORTEST_INSIDE_A_WORD = 8;

/** Inside a longer base64 text, a secret has one of three spellings, by where it starts. Lines may break anywhere. */
function base64Sources(secret: string): string[] {
  const bytes = Buffer.from(secret);
  if (bytes.length < SHORTEST_INSIDE_A_WORD) return [];
  return [0, 1, 2].map((shift) => {
    const text = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
    // A character at either end may hold bits of a neighbour too.
    const own = text.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
    return [...own].map((each) => ({ "+": "[+-]", "/": "[/_]" })[each] ?? each).join("\\s*");
  });
}

/** Hides the secrets that a response repeats, which an agent must not learn. */
export class Redactor {
  readonly #pattern: RegExp | undefined;

  constructor(secrets: Iterable<string>) {
    // A server may repeat one part alone: a password, or a key without the word in front of it.
    const parts = [...secrets].flatMap((secret) => [
      secret,
      ...secret.split(/[: ](.*)/).filter((part) => part.length >= SHORTEST_INSIDE_A_WORD),
    ]);
    const spellings = parts
      .filter(Boolean)
      .flatMap((secret) => [
        secret,
        encodeURIComponent(secret),
        JSON.stringify(secret).slice(1, -1).replaceAll("/", "\\/"),
        Buffer.from(secret).toString("latin1"),
        Buffer.from(secret, "utf16le").toString("latin1").slice(0, -1),
        Buffer.from(secret).toString("base64"),
      ]);
    const sources = [...new Set(spellings)]
      .sort((one, other) => other.length - one.length)
      .map((spelling) => {
        const source = spelling.replace(/[^\w]/g, "\\$&");
        return spelling.length < SHORTEST_INSIDE_A_WORD ? `(?<!\\w)${source}(?!\\w)` : source;
      });
    sources.push(...parts.flatMap(base64Sources));
    this.#pattern = sources.length > 0 ? new RegExp(sources.join("|"), "g") : undefined;
  }

  text(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, MARK) : text;
  }

  bytes(bytes: Uint8Array): Buffer {
    return Buffer.from(this.text(Buffer.from(bytes).toString("latin1")), "latin1");
  }

  /** Whether a secret may be in what these bytes unpack to, where it can't be taken out. */
  mayBePackedIn(bytes: Uint8Array): boolean {
    if (!this.#pattern) return false;
    const parts = unpacked(bytes);
    return !parts || parts.some((part) => !this.bytes(part).equals(part));
  }

  json(value: unknown): unknown {
    if (typeof value === "string") return this.text(value);
    if (typeof value === "number") return this.text(`${value}`) === MARK ? MARK : value;
    if (Array.isArray(value)) return value.map((item) => this.json(item));
    if (!isRecord(value)) return value;
    const fields = new Map<string, unknown>();
    for (const [key, item] of Object.entries(value)) {
      let name = this.text(key);
      // Two secrets as keys must stay two entries.
      while (fields.has(name)) name += "'";
      fields.set(name, this.json(item));
    }
    return Object.fromEntries(fields);
  }
}
