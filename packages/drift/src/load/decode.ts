/** Text as editors and shells save it: UTF-8, or the UTF-16 that PowerShell's `>` writes. Drops a BOM. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (littleEndian || bigEndian) return new TextDecoder(bigEndian ? "utf-16be" : "utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // The usual source of bytes that are not UTF-8. Replacing them would make different names look alike.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
