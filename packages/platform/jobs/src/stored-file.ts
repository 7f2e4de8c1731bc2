// What a journal and a checkpoint have in common.
import type { Client } from "@codesec/sdk";
import type { Fields } from "./fields.ts";

/** What a stored file is good for. */
export type Origin = { version: number; baseUrl: string; deploymentId: string };

export function originOf({ baseUrl, deploymentId }: Client): Origin {
  return { version: 1, baseUrl, deploymentId: String(deploymentId) };
}

/** Why a file with this header is of no use here, if it is not. It goes on from the file's name. */
export function mismatchOf(header: Fields, origin: Origin): string | undefined {
  if (header.version !== origin.version)
    return `has version ${JSON.stringify(header.version)}, and this job reads version ${origin.version}`;
  const [theirs, ours] = [header, origin].map((each) => `deployment ${each.deploymentId} at ${each.baseUrl}`);
  return theirs === ours ? undefined : `is for ${theirs}, not ${ours}`;
}

export function jsonLines(values: object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join("");
}
