import type { Client } from "../client.ts";
import type { RawOptions } from "../options.ts";
import { snapshot } from "../snapshot.ts";
import { rawCore } from "./core.ts";
import type { RawArguments } from "./raw-call.ts";

type Text = RawOptions & { parseAs: "text" };
type Bytes = RawOptions & { parseAs: "bytes" };
type WithResponse<Result> = Promise<{ data: Result; response: Response }>;

/** Calls an endpoint by method and path. `Result` is the caller's word: the reply is not checked against it. */
export interface Raw {
  (method: string, path: string, options: Text): Promise<string>;
  (method: string, path: string, options: Bytes): Promise<Uint8Array>;
  <Result = unknown>(method: string, path: string, options?: RawOptions): Promise<Result>;
  /** Makes the same call, and also gives the HTTP response, for its status and headers. */
  withResponse: {
    (method: string, path: string, options: Text): WithResponse<string>;
    (method: string, path: string, options: Bytes): WithResponse<Uint8Array>;
    <Result = unknown>(method: string, path: string, options?: RawOptions): WithResponse<Result>;
  };
}

export function rawFor(client: Client): Raw {
  const plain = async (...args: RawArguments): Promise<unknown> => (await plain.withResponse(...args)).data;
  plain.withResponse = async (...given: RawArguments): WithResponse<unknown> => {
    const args = snapshot(given);
    return (await import("./raw-call.ts")).call(rawCore, client, args);
  };
  return plain as Raw;
}
