import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import { messageOf } from "../error.ts";
import { record, text } from "../json.ts";
import { tooLarge } from "./read.ts";

interface Batch {
  git: ChildProcessWithoutNullStreams;
  output: AsyncIterator<Buffer>;
}

/** Reads the files of one commit, one at a time. A process for each of thousands would take minutes. */
export class Commit {
  readonly name: string;
  #batch: Batch | undefined;
  #reads = 0;

  constructor(name: string) {
    this.name = name;
  }

  async read(path: string, room: number): Promise<Buffer> {
    const object = `${this.name}:${path}`;
    // The first is often the only one, and then leaves nothing to close.
    const blob = this.#reads++ === 0 || /[\r\n\0]/.test(object) ? undefined : await this.#ask(object, room);
    // Asked for one file, git says why it can't be read.
    return blob ?? readAlone(object, room);
  }

  close(): void {
    this.#batch?.git.kill();
    this.#batch = undefined;
  }

  /** The answer is a line `<id> blob <size>`, the bytes, and a line break. */
  async #ask(object: string, room: number): Promise<Buffer | undefined> {
    this.#batch ??= startBatch();
    const { git, output } = this.#batch;
    git.stdin.write(`${object}\n`);
    const chunks: Buffer[] = [];
    let received = 0;
    let blob: { start: number; end: number } | undefined;
    for (let next = await output.next(); !next.done; next = await output.next()) {
      chunks.push(next.value);
      received += next.value.length;
      if (!blob && next.value.includes("\n")) {
        const [line, size] = /^[\da-f]+ blob (\d+)\n/.exec(Buffer.concat(chunks).toString("latin1")) ?? [];
        if (!line || Number(size) > room) break;
        blob = { start: line.length, end: line.length + Number(size) };
      }
      if (blob && received > blob.end) return Buffer.concat(chunks).subarray(blob.start, blob.end);
    }
    this.close();
    return undefined;
  }
}

function startBatch(): Batch {
  const git = spawn("git", ["cat-file", "--batch"]);
  // A failure ends the output, and `readAlone` then meets and reports it.
  for (const emitter of [git, git.stdin]) emitter.on("error", () => {});
  git.stderr.resume();
  return { git, output: git.stdout[Symbol.asyncIterator]() };
}

async function readAlone(object: string, room: number): Promise<Buffer> {
  try {
    const args = ["cat-file", "blob", "--end-of-options", object];
    return (await promisify(execFile)("git", args, { encoding: "buffer", maxBuffer: room })).stdout;
  } catch (error) {
    const { code, stderr } = record(error);
    if (code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") throw tooLarge();
    const said = text(stderr?.toString())?.split("\n")[0] || messageOf(error);
    throw new Error(`is not a file, and git could not read it (${said.replace(/^fatal: /, "")})`);
  }
}
