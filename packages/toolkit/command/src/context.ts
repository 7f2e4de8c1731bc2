import type { Readable, Writable } from "node:stream";
import type { CommandContext, StricliProcess } from "@stricli/core";
import type { Api } from "./api.ts";
import type { Output } from "./shell/output.ts";

export const EXIT = { done: 0, found: 1, failed: 2, interrupted: 130 } as const;

export type OutputStream = Writable & { isTTY?: boolean; columns?: number };

/** All that a command takes from its process, so that a test can run it in place. */
export interface Io {
  env: Record<string, string | undefined>;
  /** What a relative file name is resolved against. */
  cwd: string;
  /** A function, since opening standard input takes time that most commands need not spend. */
  stdin(): Readable & { isTTY?: boolean };
  stdout: OutputStream;
  stderr: OutputStream;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
}

/** A command's `this`. A command that has no answer throws, which is exit 2. */
export interface Context extends CommandContext, Omit<Io, "stdout" | "stderr"> {
  api: Api;
  /** The flag library leaves its own exit code here. */
  process: StricliProcess;
  /** For data. */
  stdout: Output;
  /** For progress and advice. */
  stderr: Output;
  exitCode: number;
}

const LONGEST_QUOTE = 300;

/** A programmer can look at an error's cause, or at a body that holds an error. Here they are spelt out. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const message = error.message.replace(/see (this error's|the) cause\./, () => messageOf(error.cause));
  const hasBody = "body" in error && message.includes("holds an error");
  return hasBody
    ? `${message}\nThe response: ${JSON.stringify(error.body)?.slice(0, LONGEST_QUOTE)}`
    : message;
}
