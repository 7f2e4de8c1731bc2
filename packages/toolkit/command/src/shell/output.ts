import type { OutputStream } from "../context.ts";
import { printable } from "./text.ts";

/** A stream whose every write is checked. One that failed makes the run exit 2, whether or not it was awaited. */
export class Output {
  /** The reader has gone, as `head` does. That is no failure: later writes are dropped, and a listing may stop. */
  closed = false;
  readonly stream: OutputStream;
  readonly #name: string;
  #failure: Error | undefined;
  #lastWrite: Promise<void> = Promise.resolve();

  constructor(stream: OutputStream, name: string) {
    this.stream = stream;
    this.#name = name;
    stream.on("error", (error) => this.#note(error));
  }

  get isTerminal(): boolean {
    return this.stream.isTTY === true;
  }

  /** The width to fit. Only a terminal has one. */
  get columns(): number {
    return (this.isTerminal && this.stream.columns) || Number.POSITIVE_INFINITY;
  }

  /** Writes lines for people, with control characters spelt out. */
  print(lines: readonly string[]): void {
    this.#send(lines.map((line) => `${printable(line)}\n`).join(""));
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value, null, 2).split("\n"));
  }

  /** Writes data, such as CSV, which is left as it is except on a terminal. Awaiting it keeps memory flat. */
  write(text: string): Promise<void> {
    this.#send(this.isTerminal ? text.split("\n").map(printable).join("\n") : text);
    return this.flush();
  }

  /** Writes bytes as they are. Whoever calls this keeps them from a terminal. */
  writeBytes(bytes: Uint8Array): Promise<void> {
    this.#send(bytes);
    return this.flush();
  }

  /** Resolves once all that was written has been taken, and rejects if any of it was lost. */
  async flush(): Promise<void> {
    await this.#lastWrite;
    if (this.#failure) throw this.#failure;
  }

  #send(data: string | Uint8Array): void {
    if (data.length === 0 || this.closed || this.#failure) return;
    this.#lastWrite = new Promise((resolve) => {
      this.stream.write(data, (error) => {
        if (error) this.#note(error);
        resolve();
      });
    });
  }

  #note(cause: NodeJS.ErrnoException): void {
    if (cause.code === "EPIPE") this.closed = true;
    if (!this.closed)
      this.#failure ??= new Error(`Cannot write to ${this.#name}: ${cause.message}`, { cause });
  }
}
