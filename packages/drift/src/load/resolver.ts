import { existsSync } from "node:fs";
import { isAbsolute, posix, relative } from "node:path";
import { BaseResolver, type Document, Source } from "@redocly/openapi-core";
import { DriftError, messageOf } from "../error.ts";
import { limits } from "../limits.ts";
import { decode } from "./decode.ts";
import { parse } from "./parse.ts";
import { readFile, readGit, readUrl } from "./read.ts";

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** Redocly's resolver for the files of one document, with our limits, encodings and git. */
export class Resolver extends BaseResolver {
  readonly entry: string;
  readonly #commit: string | undefined;
  #room = limits.bytes;

  constructor(location: string) {
    super();
    // One letter before a colon and a backslash is a Windows drive.
    const mayBeGit = !isUrl(location) && !isAbsolute(location) && !existsSync(location);
    const [, commit, path] = (mayBeGit && /^((?:[^:{]|\{[^}]*\})+):([^\\].*)$/.exec(location)) || [];
    this.#commit = commit;
    this.entry = path ?? location;
  }

  /** For messages. A URL's credentials and query may be secret. */
  nameOf(file: string): string {
    if (isUrl(file)) return file.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/s, "");
    if (this.#commit) return `${this.#commit}:${file}`;
    const nearby = relative(".", file);
    return nearby && !nearby.startsWith("..") && !isAbsolute(this.entry) ? nearby : file;
  }

  override resolveExternalRef(base: string | null, ref: string): string {
    if (isUrl(ref)) return ref;
    if (base !== null && isUrl(base)) return new URL(ref, base).href;
    if (!this.#commit) return super.resolveExternalRef(base, ref);
    if (base === null) return ref;
    // To git, a leading ./ means the working directory and not the repository's root.
    return (/^\.\.?\//.test(base) ? "./" : "") + posix.join(posix.dirname(base), ref);
  }

  override async loadExternalRef(file: string): Promise<Source> {
    try {
      if (this.cache.size >= limits.files) throw new Error(`is past the limit of ${limits.files} files`);
      const { bytes, url } = await this.#read(file);
      this.#room -= bytes.length;
      return new Source(url ?? file, decode(bytes));
    } catch (error) {
      throw new DriftError(`${this.nameOf(file)}: ${messageOf(error)}`);
    }
  }

  override parseDocument(source: Source): Document {
    try {
      return { source, parsed: parse(source.body) };
    } catch (error) {
      throw new DriftError(`${this.nameOf(source.absoluteRef)}: ${messageOf(error)}`);
    }
  }

  async open(base: string | null, ref: string): Promise<Document> {
    const file = await this.resolveDocument(base, ref);
    if (file instanceof Error) throw file;
    return file;
  }

  async #read(file: string): Promise<{ bytes: Buffer; url?: string }> {
    if (isUrl(file)) return readUrl(file, this.#room);
    return {
      bytes: await (this.#commit ? readGit(this.#commit, file, this.#room) : readFile(file, this.#room)),
    };
  }
}
