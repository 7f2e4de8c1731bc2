/** The bytes of a request body. A string is sent as UTF-8. */
export type BytesInput = Blob | Uint8Array | ArrayBuffer | string;

/** A file in a multipart body. A `File` brings its name and type, and a `Blob` its type. */
export type FileInput = BytesInput;

export function isBinary(value: unknown): value is Exclude<BytesInput, string> {
  return ArrayBuffer.isView(value) || /^\[object (Blob|File|ArrayBuffer)]$/.test({}.toString.call(value));
}
