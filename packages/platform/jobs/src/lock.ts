import { createHash } from "node:crypto";
import { once } from "node:events";
import { rm, stat } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

/**
 * Runs `work` while no other run on this machine may use `path`. Node has no file locks, and a lock file would
 * outlive a killed run, so the lock is a local socket's name, which the system frees when its process ends.
 */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const server = await claim(await addressOf(path));
  if (!server) throw new Error(`Another run is using ${path}. Wait for it to end, or name another file.`);
  try {
    return await work();
  } finally {
    await once(server.close(), "close");
  }
}

async function addressOf(path: string): Promise<string> {
  // The folder's identity is the same by whatever link or mount it is reached.
  const { dev, ino } = await stat(dirname(path), { bigint: true }).catch((cause: Error) => {
    throw new Error(`Cannot write ${path}: ${cause.message}`, { cause });
  });
  const hash = createHash("sha256").update(`${dev} ${ino} ${basename(path).toLowerCase()}`);
  const name = `codesec-${hash.digest("hex").slice(0, 24)}`;
  if (process.platform === "linux") return `\0${name}`;
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}

async function claim(address: string): Promise<Server | undefined> {
  const server = await listen(address);
  if (server || !address.startsWith("/") || (await isAnswered(address))) return server;
  // Where the name is a file, as on macOS, a killed run leaves it behind with nobody listening.
  await rm(address, { force: true });
  return listen(address);
}

async function listen(path: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen({ path, exclusive: true }), "listening");
    return server.unref();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    return undefined;
  }
}

function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
