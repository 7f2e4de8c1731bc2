import type { Call } from "../http/call.ts";
import { abortable } from "../http/wait.ts";
import { attachBody } from "../operations/request.ts";

/** The bytes of a request body. A string is sent as UTF-8. */
export type BytesInput = Blob | Uint8Array | ArrayBuffer | string;

/** A file in a multipart body. A `File` brings its name and type, and a `Blob` its type. */
export type FileInput = BytesInput;

export function isBinary(value: unknown): value is Exclude<BytesInput, string> {
  return ArrayBuffer.isView(value) || /^\[object (Blob|File|ArrayBuffer)]$/.test({}.toString.call(value));
}

const unread = /* @__PURE__ */ new WeakMap<Call, Blob>();

/** Sets the body. A `Blob` can only be read by awaiting it, which `loadBlob` does before the first attempt. */
export function attachBlob(call: Call, blob: Blob, mediaType: string): void {
  attachBody(call, undefined, mediaType);
  unread.set(call, blob);
}

/** Read once, so that every attempt sends the same bytes. */
export async function loadBlob(call: Call): Promise<void> {
  const blob = unread.get(call);
  if (blob) call.body = await abortable(blob.arrayBuffer(), call.signals);
}
