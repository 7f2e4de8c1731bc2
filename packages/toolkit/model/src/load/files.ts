import { existsSync } from "node:fs";
import { dirname, isAbsolute, posix, relative, resolve } from "node:path";
import { decode } from "../decode.ts";
import { LimitError, ModelError, messageOf } from "../error.ts";
import { limits } from "../limits.ts";
import { cached } from "../maps.ts";
import { Commit } from "./git.ts";
import { parse } from "./parse.ts";
import { percentDecoded } from "./pointer.ts";
import { reachOf } from "./reach.ts";
import { readFile, readUrl } from "./read.ts";

export interface ReadOptions {
  /**
   * Fetch what a `$ref` with a full URL points to. Without this, such a `$ref` leads nowhere.
   * @default false
   */
  allowRemoteRefs?: boolean | undefined;
  /**
   * Follow a `$ref` to an absolute path, or out of both the document's folder and the working directory.
   * @default false
   */
  allowOutsideRefs?: boolean | undefined;
}

export interface File {
  /** What its relative references start from. */
  address: string;
  /** For messages. */
  name: string;
  content: unknown;
}

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** A URL's credentials and query may be secret. */
export const withoutSecrets = (url: string): string => url.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/s, "");

/** The files of one document, on disk, on the web or in a git commit, within the limits. */
export class Files {
  readonly #entry: string;
  readonly #commit: Commit | undefined;
  readonly #options: ReadOptions;
  #isInReach: ((path: string) => boolean) | undefined;
  readonly #opened = new Map<string, Promise<File>>();
  readonly #named = new Set<string>();
  #room = limits.bytes;
  /** Once set, the document is refused, whatever it was that needed the file. */
  pastLimit: ModelError | undefined;

  constructor(location: string, options: ReadOptions = {}) {
    // One letter before a colon and a backslash is a Windows drive.
    const mayBeGit = !isUrl(location) && !isAbsolute(location) && !existsSync(location);
    const [, commit, path] = (mayBeGit && /^((?:[^:{]|\{[^}]*\})+):([^\\].*)$/.exec(location)) || [];
    this.#commit = commit === undefined ? undefined : new Commit(commit);
    this.#entry = path ?? location;
    this.#options = options;
  }

  openEntry(): Promise<File> {
    const address = isUrl(this.#entry) || this.#commit ? this.#entry : resolve(this.#entry);
    this.#named.add(address);
    return this.open(address);
  }

  /** Where a reference leads. Files count as they are named, so that too many are refused before any is read. */
  addressOf(from: File, uri: string): string {
    const address = uri === "" || uri === from.address ? from.address : this.#locate(from.address, uri);
    if (this.#named.add(address).size <= limits.files) return address;
    const message = `is past the limit of ${limits.files} files`;
    this.pastLimit = new ModelError([{ file: this.#nameOf(this.#entry), message }]);
    throw this.pastLimit;
  }

  open(address: string): Promise<File> {
    return cached(this.#opened, address, () => this.#load(address));
  }

  close(): void {
    this.#commit?.close();
  }

  #locate(base: string, uri: string): string {
    const address = isUrl(base) ? new URL(uri, base).href : uri;
    if (!/^([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(address)) return this.#pathBeside(base, percentDecoded(uri));
    if (!isUrl(address)) throw new Error("only relative paths and http(s) URLs are followed");
    // Whoever names a document by its URL has asked for the files beside it too.
    const beside = isUrl(base) && !isUrl(uri) && new URL(address).origin === new URL(base).origin;
    if (beside || this.#options.allowRemoteRefs) return address;
    throw new Error("it is remote; pass --allow-remote-refs to fetch it");
  }

  #pathBeside(base: string, path: string): string {
    if (!this.#commit) return this.#checkReach(resolve(dirname(base), path), path);
    // To git, a leading ./ means the working directory and not the repository's root.
    return (/^\.\.?\//.test(base) ? "./" : "") + posix.join(posix.dirname(base), path);
  }

  #checkReach(address: string, written: string): string {
    if (this.#options.allowOutsideRefs) return address;
    this.#isInReach ??= reachOf(resolve(this.#entry));
    if (!isAbsolute(written) && (this.#named.has(address) || this.#isInReach(address))) return address;
    const where = isAbsolute(written)
      ? "an absolute path"
      : "outside the document's folder and the project's";
    throw new Error(`it is ${where}; pass --allow-outside-refs to read it`);
  }

  #nameOf(address: string): string {
    if (isUrl(address)) return withoutSecrets(address);
    if (this.#commit) return `${this.#commit.name}:${address}`;
    const nearby = relative(".", address);
    return nearby && !nearby.startsWith("..") && !isAbsolute(this.#entry) ? nearby : address;
  }

  async #load(address: string): Promise<File> {
    try {
      const { bytes, url = address } = await this.#read(address);
      this.#room -= bytes.length;
      const file = { address: url, name: this.#nameOf(url), content: parse(decode(bytes)) };
      // After a redirect, a file refers to itself by its new address.
      if (!this.#opened.has(url)) this.#opened.set(url, Promise.resolve(file));
      return file;
    } catch (cause) {
      const error = new ModelError([{ file: this.#nameOf(address), message: messageOf(cause) }]);
      if (cause instanceof LimitError) this.pastLimit = error;
      throw error;
    }
  }

  async #read(address: string): Promise<{ bytes: Buffer; url?: string }> {
    if (isUrl(address)) return readUrl(address, this.#room);
    if (this.#commit) return { bytes: await this.#commit.read(address, this.#room) };
    return { bytes: await readFile(address, this.#room) };
  }
}
