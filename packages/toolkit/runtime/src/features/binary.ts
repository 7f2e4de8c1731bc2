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

/** Sets the body. A `Blob` is read once, before the first attempt, so that every attempt sends the same bytes. */
export function attachBlob(call: Call, blob: Blob, mediaType: string): void {
  const { session } = call;
  attachBody(call, undefined, mediaType);
  call.session = {
    ...session,
    async dispatch() {
      call.body = await abortable(blob.arrayBuffer(), call.signals);
      return session.dispatch(call);
    },
  };
}
