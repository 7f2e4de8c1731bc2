import { constants, gunzipSync, inflateRawSync } from "node:zlib";

/** Of all that one file unpacks to. */
const MOST_BYTES = 2 ** 24;
/** How bzip2, xz, 7z, zstd, RAR and LZ4 begin, in hexadecimal. */
const UNREADABLE = /^(425a683|fd377a585a|377abcaf|28b52ffd|52617221|04224d18)/;
const GZIP = "\x1f\x8b\x08";
const ZIP_ENTRY = "PK\x03\x04";
const ZIP_HEADER_BYTES = 30;
const [STORED, DEFLATED] = [0, 8];

function* offsetsOf(mark: string, bytes: Buffer): Generator<number> {
  for (let at = bytes.indexOf(mark, 0, "latin1"); at >= 0; at = bytes.indexOf(mark, at + 1, "latin1"))
    yield at;
}

/** The contents of each gzip stream and zip entry, at any depth. Returns undefined if some can't be read. */
export function unpacked(file: Uint8Array): Buffer[] | undefined {
  const all = [Buffer.from(file)];
  let room = MOST_BYTES;
  function add(inflate: typeof gunzipSync, packed: Buffer): void {
    try {
      const part = inflate(packed, {
        finishFlush: constants.Z_SYNC_FLUSH,
        maxOutputLength: Math.max(room, 1),
      });
      room -= part.length;
      all.push(part);
    } catch (error) {
      // Any other failure shows bytes that only looked like a header.
      if (error instanceof RangeError) room = 0;
    }
  }
  for (const bytes of all) {
    if (UNREADABLE.test(bytes.toString("hex", 0, 8))) return undefined;
    for (const at of offsetsOf(GZIP, bytes)) add(gunzipSync, bytes.subarray(at));
    for (const at of offsetsOf(ZIP_ENTRY, bytes)) {
      if (at + ZIP_HEADER_BYTES > bytes.length) break;
      const method = bytes.readUInt16LE(at + 8);
      const start = at + ZIP_HEADER_BYTES + bytes.readUInt16LE(at + 26) + bytes.readUInt16LE(at + 28);
      if (method === DEFLATED) add(inflateRawSync, bytes.subarray(start));
      else if (method !== STORED && start < bytes.length) return undefined;
    }
    if (room <= 0) return undefined;
  }
  return all.slice(1);
}
