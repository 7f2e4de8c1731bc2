import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { execa, type Options } from "execa";

export interface RealServer {
  baseUrl: string;
  /** The OpenAPI document that it serves. */
  document: string;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

interface Launch {
  command: [string, ...string[]];
  options: Options;
  documentUrl: string;
}

/** Starts a server, and resolves once it serves its document. If it exits first, this rejects with its output. */
export async function launch({
  command,
  options,
  documentUrl,
}: Launch): Promise<Omit<RealServer, "baseUrl">> {
  const [program, ...args] = command;
  const child = execa(program, args, { ...options, stdin: "ignore", reject: false, killSignal: "SIGKILL" });
  let exited: Error | undefined;
  const ended = child.then(({ message }) => {
    exited = new Error(`${program} stopped before it answered. ${message ?? ""}`);
  });
  const stop = async (): Promise<void> => {
    child.kill();
    await ended;
  };
  while (!exited) {
    const response = await fetch(documentUrl).catch(() => undefined);
    if (response?.ok) return { document: await response.text(), stop };
    await sleep(200);
  }
  throw exited;
}
