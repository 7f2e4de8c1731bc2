import type { Writable } from "node:stream";
import { EXIT, type Io } from "./context.ts";
import { printable } from "./shell/text.ts";

/** How long a command has, after Ctrl-C, to say how far it got. */
const GRACE_MS = 1000;

/** Gives `main` this process's streams and Ctrl-C, and ends the process with its exit code. */
export async function runProcess(name: string, main: (io: Io) => Promise<number>): Promise<void> {
  // Node's own exit code for a crash is 1, which would read as an answer.
  process.on("uncaughtException", (error) => {
    console.error(printable(`${name}: ${error}`));
    process.exit(EXIT.failed);
  });

  const interrupt = new AbortController();
  process.once("SIGINT", () => {
    interrupt.abort(new Error("Interrupted."));
    setTimeout(() => process.exit(EXIT.interrupted), GRACE_MS).unref();
  });

  process.exitCode = await main({
    env: process.env,
    cwd: process.cwd(),
    stdin: () => process.stdin,
    stdout: fileStream(1) ?? process.stdout,
    stderr: fileStream(2) ?? process.stderr,
    signal: interrupt.signal,
  });
}

/** Node's own stream for a file takes a short write, as on a full disk, for a whole one. */
function fileStream(descriptor: number): Writable | undefined {
  // An import of these would load all that they export, which slows every start.
  const { fstatSync, writeFileSync } = process.getBuiltinModule("node:fs");
  const stream = process.getBuiltinModule("node:stream");
  // After a plain stat of a pipe, Node stops following links as it loads modules, which breaks a pnpm install.
  if (!fstatSync(descriptor, { bigint: true }).isFile()) return undefined;
  return new stream.Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(descriptor, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}
