import type { Writable } from "node:stream";
import type { Io } from "./job.ts";

/** Spells out control characters, so that a project's name cannot redraw the terminal or forge a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function print(stream: Writable, lines: readonly string[]): void {
  stream.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(stream: Writable, value: unknown): void {
  print(stream, JSON.stringify(value, null, 2).split("\n"));
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? one : many}`;
}

export type Progress = (text: string) => void;

/** Shows one line of progress while `work` runs, on a terminal only. */
export async function withProgress<T>({ stderr }: Io, work: (progress: Progress) => Promise<T>): Promise<T> {
  let showing = stderr.isTTY;
  const show: Progress = (text) => void (showing && stderr.write(`\r\x1b[K${text}`));
  try {
    return await work(show);
  } finally {
    show("");
    showing = false;
  }
}
