import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

export const LOCK = ".codesec-generate.lock";
/** A run holds the lock only while it writes, so an older one was left by a run that died. */
const LONGEST_MS = 60_000;
/** A lock is empty for the moment between being made and being written. */
const LONGEST_EMPTY_MS = 2_000;
const POLL_MS = 20;

/** Runs `work` while no other run writes to the folder. */
export function withLock<Result>(folder: string, work: () => Result): Result {
  const file = join(folder, LOCK);
  while (!acquire(file)) {
    if (isAbandoned(file)) rmSync(file, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  try {
    return work();
  } finally {
    rmSync(file, { force: true });
  }
}

function acquire(file: string): boolean {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

function isAbandoned(file: string): boolean {
  try {
    const age = Math.abs(Date.now() - statSync(file).mtimeMs);
    const [pid, host] = readFileSync(file, "utf8").split(" ");
    if (!pid) return age > LONGEST_EMPTY_MS;
    // Signal 0 only asks whether the process exists. That says nothing of one on another machine.
    if (host === hostname()) process.kill(Number(pid), 0);
    return age > LONGEST_MS;
  } catch (error) {
    // Otherwise the lock has just been released, or its process is another user's.
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
