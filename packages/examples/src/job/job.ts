import type { Writable } from "node:stream";

/** All that a job takes from its process, so that a test can run it in place. */
export interface Io {
  env: Record<string, string | undefined>;
  /** What a relative file name is resolved against. */
  cwd: string;
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
}

export interface Job {
  usage: string;
  /** Resolves to the exit code, or throws when it has no answer. */
  run(args: string[], io: Io): Promise<number>;
}
